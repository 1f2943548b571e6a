/// @file
/// Any PCM to mono at one rate.
#pragma once

#include <memory>

#include "sayso/audio/mixer.hpp"
#include "sayso/audio/resampler.hpp"

namespace sayso {

/// Mixes, resamples and filters a stream whose rate and channels may change from chunk to chunk.
class Converter {
 public:
  /// Converts to `rate_hz`, with a low-pass at `low_pass_hz` unless that is zero.
  explicit Converter(int rate_hz, double low_pass_hz = 0);

  /// Takes a chunk that validate() has passed. Filtering waits for pull(), to work on long runs.
  void push(const AudioView& audio);
  /// Seconds of audio that wait for pull().
  double waiting_seconds() const { return static_cast<double>(mono_.size()) / input_rate_; }
  /// Appends the converted samples that are ready to `out`.
  void pull(Buffer<float>& out);
  /// Appends all that is left to `out`, and starts afresh.
  void finish(Buffer<float>& out);

 private:
  void resample(bool to_the_end);

  int rate_;
  int input_rate_;
  Mixer mixer_;
  std::unique_ptr<StreamFilter> resampler_;
  std::unique_ptr<StreamFilter> low_pass_;
  Buffer<float> mono_;
  Buffer<float> resampled_;
};

/// A whole clip as mono at `rate_hz`.
Audio to_mono(const AudioView& audio, int rate_hz);

}  // namespace sayso
