#include "storage/container.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sayso {
namespace {

// "checksum" sorts before every other key, so its digits have a fixed place, in every version.
constexpr std::string_view kOpening = R"({"__metadata__":{"checksum":")";
constexpr std::size_t kDigits = 16;
constexpr std::size_t kChecksumBegin = 8 + kOpening.size();
static_assert(kChecksumBegin + kDigits == kChecksumEnd);

std::string checksum_of(std::string_view bytes) {
  return hash_of({bytes.substr(0, kChecksumBegin), bytes.substr(kChecksumEnd)});
}

void check_opening(const Kind& kind, std::string_view bytes, const std::string& where = "") {
  if (!stated_checksum(bytes).empty()) return;
  throw Error(Status::damaged_data,
              where + "this is not a sayso " + kind.name + ", or its start is damaged");
}

}  // namespace

std::string hash_of(const std::vector<std::string_view>& parts) {
  XXH3_state_t state;
  XXH3_INITSTATE(&state);
  XXH3_64bits_reset(&state);
  for (const std::string_view part : parts) XXH3_64bits_update(&state, part.data(), part.size());
  const std::uint64_t hash = XXH3_64bits_digest(&state);
  std::string digits(kDigits, '0');
  for (std::size_t i = 0; i < kDigits; ++i)
    digits[i] = "0123456789abcdef"[hash >> (60 - 4 * i) & 15];
  return digits;
}

void set_checksum(Bytes& bytes) {
  const std::string digits =
      checksum_of({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  std::copy(digits.begin(), digits.end(), bytes.begin() + kChecksumBegin);
}

Bytes seal(const Kind& kind, Tensors tensors) {
  tensors.metadata["checksum"] = std::string(kDigits, '0');
  tensors.metadata["kind"] = kind.name;
  tensors.metadata["version"] = std::to_string(kFormatVersion);
  Bytes bytes = write_safetensors(tensors);
  if (bytes.size() > kind.max_bytes) {
    throw Error(Status::limit_exceeded, std::string("the ") + kind.name + " is too large to store");
  }
  set_checksum(bytes);
  return bytes;
}

std::string_view stated_checksum(std::string_view bytes) {
  if (bytes.size() < kChecksumEnd || bytes.substr(8, kOpening.size()) != kOpening) return {};
  return bytes.substr(kChecksumBegin, kDigits);
}

Tensors unseal(const Kind& kind, const SharedBytes& bytes) {
  const std::string name = kind.name;
  check_opening(kind, bytes.text());
  if (stated_checksum(bytes.text()) != checksum_of(bytes.text())) {
    throw Error(Status::damaged_data,
                "the " + name + " is damaged or cut short: its checksum is wrong");
  }
  return read_safetensors(bytes, [&](const Tensors& header) {
    if (header.text("version") != std::to_string(kFormatVersion)) {
      throw Error(Status::newer_format, "the " + name + " has format version " +
                                            header.text("version") +
                                            ", from a newer sayso; this one reads version 1");
    }
    if (header.text("kind") != name)
      throw Error(Status::damaged_data, "this is a " + header.text("kind") + ", not a " + name);
  });
}

SharedBytes read_container(const Kind& kind, const std::string& path) {
  InputFile file(path);
  Bytes start(kChecksumEnd);
  start.resize(file.fill(start.data(), start.size()));
  check_opening(kind, {reinterpret_cast<const char*>(start.data()), start.size()}, path + ": ");
  return SharedBytes(
      read_rest(file, std::min<std::uint64_t>(kind.max_bytes, kAnySize / 2), std::move(start)));
}

SharedBytes copy_container(const Kind& kind, const void* bytes, std::size_t size) {
  require(bytes != nullptr || size == 0, "the bytes to load are null", Status::null_pointer);
  if (size > kind.max_bytes) {
    throw Error(Status::limit_exceeded, std::string("a ") + kind.name + " has at most " +
                                            std::to_string(kind.max_bytes >> 20) + " MiB");
  }
  return {bytes, size};
}

}  // namespace sayso
