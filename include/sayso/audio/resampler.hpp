/// @file
/// Rate conversion and low-pass filtering of mono audio, in chunks of any size and without delay.
#pragma once

#include <cstddef>
#include <memory>

#include "sayso/buffer.hpp"

namespace sayso {

/// A filter over a stream. Its output does not depend on how the input was cut.
class StreamFilter {
 public:
  virtual ~StreamFilter() = default;
  /// Takes `count` samples, and appends to `out` those that are ready.
  virtual void process(const float* samples, std::size_t count, Buffer<float>& out) = 0;
  /// Appends the rest to `out`, as if silence followed, and starts afresh.
  virtual void finish(Buffer<float>& out) = 0;
};

/// speexdsp's resampler at quality 4: flat to 84% of the lower Nyquist frequency, and 80 dB down
/// above it. For the usual rates, its filter is run by the library's own vector kernel.
std::unique_ptr<StreamFilter> make_resampler(int from_hz, int to_hz);

/// A 63-tap Hamming-windowed low-pass filter, 6 dB down at `cutoff_hz`.
std::unique_ptr<StreamFilter> make_low_pass(int rate_hz, double cutoff_hz);

}  // namespace sayso
