/// @file
/// The raw VQ score: the mean distance from each frame to its nearest codeword,
///
///     S = (1 / P) sum_p d(x_p, q(x_p))
///
/// Chen, Millar and Wagner, section 3; Thévenaz and Hügli, section 3.2.
#pragma once

#include <cmath>

#include "sayso/codebooks/codebook.hpp"

namespace sayso {

/// Which form of a frame's distance is averaged.
enum class FrameDistance {
  squared,  ///< sum_n w_n (x_n - y_n)^2, the usual "distortion".
  root,     ///< Its square root: the Euclidean distances d_e and d_w.
};

/// S for at least one frame. Lower is more alike.
inline float distortion(const Codebook& codebook, MatrixView frames,
                        FrameDistance form = FrameDistance::squared) {
  require(frames.rows > 0, "a distortion needs a frame");
  double sum = 0;
  for (const float d : codebook.assign(frames).distances) {
    sum += form == FrameDistance::root ? std::sqrt(d) : d;
  }
  return static_cast<float>(sum / static_cast<double>(frames.rows));
}

}  // namespace sayso
