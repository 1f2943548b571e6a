/// @file
/// A supervector. Conformity counts the frames in each cell of a universal codebook; this says
/// where in the cell they lie.
///
/// Frames are shared among the cells as by a mixture of Gaussians with one diagonal variance. With
/// n_k the share of cell k and f_k the sum of its frames' offsets from its mean, in standard
/// deviations, the supervector is, for each cell,
///
///     sqrt(weight_k) f_k / (n_k + relevance)
#pragma once

#include "sayso/matrix.hpp"

namespace sayso {

/// A universal codebook with soft cells.
struct Mixture {
  Matrix means;       ///< One row per cell.
  Matrix deviations;  ///< One row: the standard deviation that all cells share.
  Matrix weights;     ///< One row: each cell's prior probability.
};

/// Makes supervectors. Immutable.
class SupervectorExtractor {
 public:
  /// `relevance` is how many frames a cell needs before they count as much as its mean.
  explicit SupervectorExtractor(const Mixture& mixture, float relevance = 4);

  /// One row per cell: f_k, then n_k. Statistics of several clips add up.
  Matrix statistics(MatrixView frames) const;
  /// One row, from statistics.
  Matrix supervector(const Matrix& statistics) const;

 private:
  float relevance_;
  Matrix scales_, means_, root_weights_;
  Matrix logits_;  // Takes a scaled frame followed by a one to each cell's log-probability.
};

/// Starts from k-means and refines by expectation-maximisation.
Mixture train_mixture(MatrixView frames, std::size_t cells, std::uint64_t seed = 1);

}  // namespace sayso
