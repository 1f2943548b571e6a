// Most blind changes to a header or a recipe only break its JSON. These keep it whole: they change
// a number in the text before the first zero byte, or a run of floats after it.
#include <algorithm>
#include <cstring>
#include <string>

#include "sayso/random.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  sayso::Random random(seed);
  std::string input(data, data + size);
  const std::size_t text = std::min(input.find('\0'), size);
  const std::size_t choice = random.below(3);
  const std::size_t number = input.find_first_of("123456789", random.below(text + 1));
  if (choice == 0 && number < text) {
    const char* numbers[] = {"0", "1", "2", "3", "-1", "0.01", "64", "4096", "4294967296", "1e38"};
    const std::size_t end = input.find_first_not_of("0123456789.", number);
    input.replace(number, end - number, numbers[random.below(std::size(numbers))]);
  } else if (choice == 1 && size - text > 4) {
    const float values[] = {0, -1, 1, 1e-45F, 1e-30F, 1e15F, -1e15F};
    const float value = values[random.below(std::size(values))];
    std::size_t at = text + 1 + 4 * random.below((size - text - 1) / 4);
    for (std::size_t left = 1U << random.below(7); left > 0 && at + 4 <= size; --left, at += 4)
      std::memcpy(&input[at], &value, 4);
  } else {
    return LLVMFuzzerMutate(data, size, most);
  }
  return input.copy(reinterpret_cast<char*>(data), most);
}
