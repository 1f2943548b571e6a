/// @file
/// Fusion is a weighted sum of several scorers' scores. These find the weights.
#pragma once

#include <vector>

#include "sayso/matrix.hpp"

namespace sayso {

/// w_j = 1 / sigma_j, so that each column of `scores` adds the same variance to the sum
/// (Thévenaz and Hügli, section 5.4). A row is a trial.
std::vector<float> equal_variance_weights(MatrixView scores);

/// Logistic regression with equal weight on the two classes, so that w . x + b is a log-likelihood
/// ratio. A row is a trial. Returns w, then b.
std::vector<float> logistic_weights(MatrixView targets, MatrixView impostors);

}  // namespace sayso
