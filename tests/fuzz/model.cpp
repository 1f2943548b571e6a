// Model files, with their recipes and networks. One that loads must also enroll and score safely.
#include "fuzz/fuzzing.hpp"
#include "sayso/sayso.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Audio speech = signals::voice(3, 1);
  refusable([&] { read_safetensors(SharedBytes(data, size)); });
  refusable([&] {
    const Bytes bytes = sealed(data, size);
    const Model model = Model::load(bytes.data(), bytes.size());
    model.describe();
    Gallery gallery(model);
    gallery.add("one", enroll({speech}, model));
    gallery.add("two", gallery.get("one"));
    Utterance utterance(model, speech);
    for (const std::string& method : model.methods())
      check(gallery.identify(utterance, {{0.01, method}, 1, 1}).result);
  });
  return 0;
}
