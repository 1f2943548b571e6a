// What the tests of the five nouns share.
#pragma once

#include "support/catch.hpp"
#include "support/models.hpp"
#include "support/results.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace models;
using namespace signals;

inline const Voiceprint& alice() {
  static const Voiceprint voiceprint = voiceprint_of(kAlice);
  return voiceprint;
}

/// Feeds `audio` a tenth of a second at a time, and gives the result after each.
inline std::vector<Result> poll(Utterance& stream, const AudioView& audio,
                                const Voiceprint& voiceprint = alice()) {
  std::vector<Result> results;
  const std::size_t step = audio.rate / 10;
  for (std::size_t at = 0; at < audio.frames; at += step) {
    stream.feed(audio.slice(at, step));
    results.push_back(stream.verify(voiceprint));
  }
  return results;
}

/// The seconds of audio after which poll() first gave `decision`, at `from` or later; else NaN.
inline double first(const std::vector<Result>& results, Decision decision, double from = 0) {
  for (auto i = static_cast<std::size_t>(10 * from); i < results.size(); ++i) {
    if (results[i].decision == decision) return static_cast<double>(i + 1) / 10;
  }
  return NAN;
}
