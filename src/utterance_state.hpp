// An Utterance as a Gallery sees it too.
#pragma once

#include "decision.hpp"
#include "sayso/utterance.hpp"

namespace sayso {

struct Utterance::State {
  State(Model of, const UtteranceOptions& limits);

  /// The test as it stands.
  Test& look();
  /// The rate at which one look may accept impostors, if all looks together are to keep to `rate`.
  double rate_per_look(double rate) const;
  /// What a look's result means for the stream: until the end, most rejects are only "not yet".
  Result settle(Result result) const;

  Model model;
  UtteranceOptions options;
  Analyser analyser;
  StreamTest test;
  double audio_seconds = 0;
  /// What `test` was last set on: the frames, the audio (for a window), and whether it had ended.
  std::optional<std::tuple<std::size_t, double, bool>> looked_at;
};

}  // namespace sayso
