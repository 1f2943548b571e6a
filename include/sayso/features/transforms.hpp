/// @file
/// What is done to a run of frames after the front end.
#pragma once

#include "sayso/matrix.hpp"

namespace sayso {

/// Rows `first` to `first + count - 1` of the orthonormal DCT-II of size `bands`.
Matrix cosine_transform(std::size_t bands, std::size_t first, std::size_t count);

/// Subtracts from each column its mean, which removes a fixed microphone's colouring.
void subtract_mean(Matrix& frames);

/// Subtracts the mean, then divides each column by its sample standard deviation plus 1e-5.
void standardise(Matrix& frames);

/// The slope of each column, with the first and last frames repeated past the ends:
/// d[t] = sum_k k (x[t + k] - x[t - k]) / (2 sum_k k^2), for k from 1 to `reach`.
Matrix deltas(MatrixView frames, std::size_t reach = 2);

/// The columns of `left`, then those of `right`.
Matrix side_by_side(MatrixView left, MatrixView right);

}  // namespace sayso
