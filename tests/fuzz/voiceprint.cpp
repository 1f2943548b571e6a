// Voiceprint and gallery files. One that loads must also score and update safely.
#include "fuzz/fuzzing.hpp"
#include "support/models.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Model& model = models::small();
  static const Audio speech = signals::voice(models::kAlice, 1.6, 9);
  static Utterance utterance(model, speech);
  const Bytes bytes = sealed(data, size);
  refusable([&] { Voiceprint::load(data, size, model); });
  refusable([&] {
    const Gallery gallery = Gallery::load(bytes.data(), bytes.size(), model);
    check(gallery.identify(utterance, {{}, 1, 1}).result);
    gallery.save();
  });
  refusable([&] {
    const Voiceprint voiceprint = Voiceprint::load(bytes.data(), bytes.size(), model);
    voiceprint.describe();
    for (const std::string& method : model.methods())
      check(utterance.verify(voiceprint, {0.01, method}));
    Enrollment update(voiceprint);
    // An update is slow, so only inputs of some sizes get one.
    if (size % 4 != 0) return;
    update.add(speech);
    check(utterance.verify(update.finish()));
  });
  return 0;
}
