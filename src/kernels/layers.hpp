// The layers of the built-in network. Activations are [time, channels].
#pragma once

#include <cstddef>
#include <cstdint>

#include "sayso/matrix.hpp"

namespace sayso::kernels {

/// Weights are packed in panels of this many outputs; a layer has a whole number of panels.
constexpr std::size_t kPanel = 32;

/// A convolution over 16-bit integers, which multiply twice as fast as floats.
struct IntegerLayer {
  /// By panel, then by pair of inputs, then by output: the pair's two weights.
  const std::int16_t* weights;
  std::size_t depth;    ///< Inputs of one output, over all taps; even.
  std::size_t outputs;  ///< A multiple of kPanel.
  const float* scale;   ///< Per output: what one unit of its weights is worth.
  const float* bias;
  bool relu;
};

/// out[i] = values[i] * factor, rounded; the results must fit.
void quantise(const float* values, std::size_t size, float factor, std::int16_t* out);

/// Row r of `out` is the layer applied to the `depth` values at input + r * step, each unit of
/// which is worth `unit`, plus row r of `residual` unless that is null.
void convolve(const IntegerLayer& layer, const std::int16_t* input, std::size_t step,
              std::size_t rows, float unit, const float* residual, float* out);

/// Filters each channel over time with its column of `taps`, centred, with zeros past the ends.
/// The number of channels is a multiple of kPanel.
void filter_channels(MatrixView input, MatrixView taps, const float* bias, float* out);

/// The mean of each channel, then its standard deviation (at least 0.01).
/// The number of channels is a multiple of kPanel.
void pool(MatrixView input, float* out);

}  // namespace sayso::kernels
