// What the workloads of benchmark_sayso share.
#pragma once

#include <optional>

#include "sayso/sayso.hpp"
#include "worker.hpp"

namespace benchmark {

/// The 16-bit samples of the file `key`, cut into clips of `seconds`.
struct Clips : std::vector<sayso::AudioView> {
  explicit Clips(const Arguments& arguments)
      : Clips(arguments, "audio", arguments.count("seconds")) {}
  Clips(const Arguments& arguments, const std::string& key, std::size_t seconds)
      : samples(arguments.file<std::int16_t>(key)) {
    const auto rate = static_cast<int>(arguments.count("rate"));
    const std::size_t channels = arguments.count("channels");
    const std::size_t frames = seconds * rate;
    for (std::size_t at = 0; at + frames * channels <= samples.size(); at += frames * channels)
      emplace_back(&samples[at], frames, rate, static_cast<int>(channels));
  }
  std::vector<std::int16_t> samples;
};

/// Nothing if the clip has too little speech.
inline std::optional<sayso::Voiceprint> unchecked_voiceprint(const sayso::Model& model,
                                                             const sayso::AudioView& clip) {
  sayso::Enrollment enrollment(model, {false, ""});
  if (!enrollment.add(clip).ready) return {};
  return enrollment.finish();
}

void peak(const Arguments& arguments);
void identify(const Arguments& arguments);

}  // namespace benchmark
