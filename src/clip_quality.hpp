// The checks that a clip must pass to be enrolled. Each throws an Error that says what to do.
#pragma once

#include "pieces.hpp"

namespace sayso {

/// Counts samples that stay at the loudest level so far, whatever that level is.
class ClippingMeter {
 public:
  void add(const AudioView& audio);
  /// Throws Status::clipped.
  void check(float speech_seconds) const;

 private:
  std::array<float, kMaxChannels> previous_{};
  float peak_ = 0;
  double seconds_at_peak_ = 0;
};

/// Throws Status::too_noisy.
void check_noise(const Speech& speech);

/// How the level changes from frame to frame: the same for two copies of a recording, whatever
/// their gain or codec, and different for two takes of the same words.
Buffer<float> level_changes(const Speech& speech);

/// Throws Status::duplicate_audio if `clip`'s level changes are among the `earlier` ones.
void check_novelty(const Buffer<float>& clip, const Buffer<float>& earlier);

/// Throws Status::second_speaker if a clip's pieces fall into two voices, or are not the voice of
/// the `earlier` ones.
void check_one_speaker(const ModelData& model, const Pieces& clip, const Pieces& earlier);

}  // namespace sayso
