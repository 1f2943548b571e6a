#include "sayso/features/transforms.hpp"

#include <cmath>

#include "constants.hpp"

namespace sayso {

Matrix cosine_transform(std::size_t bands, std::size_t first, std::size_t count) {
  Matrix basis(count, bands);
  const auto size = static_cast<double>(bands);
  for (std::size_t r = 0; r < count; ++r) {
    const auto order = static_cast<double>(first + r);
    const double scale = std::sqrt((order == 0 ? 1 : 2) / size);
    for (std::size_t b = 0; b < bands; ++b) {
      const double middle = static_cast<double>(b) + 0.5;
      basis[r][b] = static_cast<float>(scale * std::cos(kPi * order * middle / size));
    }
  }
  return basis;
}

void subtract_mean(Matrix& frames) {
  if (frames.empty()) return;
  const Matrix means = column_means(frames);
  for (std::size_t t = 0; t < frames.rows(); ++t) {
    for (std::size_t c = 0; c < frames.cols(); ++c) frames[t][c] -= means[0][c];
  }
}

void standardise(Matrix& frames) {
  subtract_mean(frames);
  if (frames.rows() < 2) return;
  Matrix scales = column_variances(frames);
  const auto count = static_cast<float>(frames.rows());
  for (float& scale : scales) scale = 1 / (std::sqrt(scale * count / (count - 1)) + 1e-5F);
  for (std::size_t t = 0; t < frames.rows(); ++t) {
    for (std::size_t c = 0; c < frames.cols(); ++c) frames[t][c] *= scales[0][c];
  }
}

Matrix deltas(MatrixView frames, std::size_t reach) {
  require(reach > 0, "a slope needs at least one frame on each side");
  Matrix slopes(frames.rows, frames.cols);
  const auto norm = static_cast<float>(reach * (reach + 1) * (2 * reach + 1)) / 3;
  for (std::size_t t = 0; t < frames.rows; ++t) {
    float* slope = slopes[t];
    for (std::size_t k = 1; k <= reach; ++k) {
      const float* after = frames[std::min(t + k, frames.rows - 1)];
      const float* before = frames[t > k ? t - k : 0];
      const float weight = static_cast<float>(k) / norm;
      for (std::size_t c = 0; c < frames.cols; ++c) slope[c] += weight * (after[c] - before[c]);
    }
  }
  return slopes;
}

Matrix side_by_side(MatrixView left, MatrixView right) {
  require(left.rows == right.rows, "matrices side by side need as many rows");
  Matrix both(left.rows, left.cols + right.cols);
  for (std::size_t t = 0; t < left.rows; ++t) {
    std::copy_n(right[t], right.cols, std::copy_n(left[t], left.cols, both[t]));
  }
  return both;
}

}  // namespace sayso
