/// @file
/// Any number of channels to one.
#pragma once

#include <array>

#include "sayso/audio/audio.hpp"

namespace sayso {

/// Throws unless `audio` has a supported rate and layout, and samples that are all numbers.
void validate(const AudioView& audio);

/// Averages channels, inverting any that would cancel those before it, as one wired the wrong way
/// round does. It decides once per short block, so the result does not depend on the chunks.
class Mixer {
 public:
  /// Appends the mono samples that are ready to `out`; 16-bit samples are scaled to ±1.
  void process(const AudioView& audio, Buffer<float>& out);
  /// Appends the samples that wait for their block to fill, and starts afresh.
  void finish(Buffer<float>& out);

 private:
  struct Moments {
    double cross = 0, own = 0, mix = 0;
  };
  void mix_block(Buffer<float>& out);

  std::size_t channels_ = 1;
  std::size_t filled_ = 0;
  Buffer<float> block_;  // One channel after another.
  std::array<Moments, kMaxChannels> moments_{};
};

}  // namespace sayso
