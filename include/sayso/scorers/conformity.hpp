/// @file
/// Conformity (Thévenaz and Hügli, section 4.1): how often each cell of one universal codebook is
/// used,
///
///     h_k = (1 / P) sum_p delta(q(x_p) - y_k)          d_Conf(i, k) = d(h_i, h_k)
///
/// where d is one of the metrics in metrics.hpp.
#pragma once

#include "sayso/codebooks/codebook.hpp"

namespace sayso {

/// One row: the number of frames in each cell, P h_k. Counts of several clips add up.
inline Matrix cell_counts(const Codebook& universal, MatrixView frames) {
  Matrix counts(1, universal.size());
  for (const std::int32_t cell : universal.assign(frames).cells) counts[0][cell] += 1;
  return counts;
}

/// The histogram h, from counts.
inline Matrix histogram(Matrix counts) {
  float total = 0;
  for (const float count : counts) total += count;
  require(total > 0, "a histogram needs a frame");
  for (float& count : counts) count /= total;
  return counts;
}

/// The histogram h of `frames`.
inline Matrix histogram(const Codebook& universal, MatrixView frames) {
  return histogram(cell_counts(universal, frames));
}

}  // namespace sayso
