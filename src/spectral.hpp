// Decompositions of small symmetric matrices. Eigen's solvers are instantiated here alone.
#pragma once

#include <vector>

#include "sayso/matrix.hpp"

namespace sayso {

/// W with W W' the pseudo-inverse of `symmetric`. Its columns are the eigenvectors, strongest
/// first, each over the root of its eigenvalue; those that rounding cannot tell from zero are zero.
Matrix inverse_root(MatrixView symmetric);

/// x with A x = b, for a positive definite A stored row by row.
std::vector<double> solve(const std::vector<double>& a, const std::vector<double>& b);

}  // namespace sayso
