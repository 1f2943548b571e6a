#include "sayso/codebooks/codebook.hpp"

#include <cmath>
#include <limits>

#include "kernels/nearest.hpp"

namespace sayso {

using kernels::kCodewordGroup;

Codebook::Codebook(MatrixView codewords, const std::vector<float>& weights)
    : size_(codewords.rows), scale_(codewords.cols, 1) {
  require(codewords.rows > 0 && codewords.cols > 0, "a codebook needs a codeword");
  require(weights.empty() || weights.size() == codewords.cols, "there must be a weight per column");
  for (std::size_t d = 0; d < weights.size(); ++d) {
    require(weights[d] > 0, "weights must be above zero");
    scale_[d] = std::sqrt(weights[d]);
  }
  centre_ = column_means(codewords);
  const std::size_t group_size = (codewords.cols + 1) * kCodewordGroup;
  const std::size_t group_count = (size_ + kCodewordGroup - 1) / kCodewordGroup;
  groups_.resize(group_count * group_size);
  for (std::size_t k = 0; k < group_count * kCodewordGroup; ++k) {
    float* packed = &groups_[k / kCodewordGroup * group_size + k % kCodewordGroup];
    float norm = k < size_ ? 0 : std::numeric_limits<float>::infinity();
    for (std::size_t d = 0; k < size_ && d < codewords.cols; ++d) {
      const float value = (codewords[k][d] - centre_[0][d]) * scale_[d];
      packed[(d + 1) * kCodewordGroup] = -2 * value;
      norm += value * value;
    }
    packed[0] = norm;
  }
}

Assignment Codebook::assign(MatrixView frames) const {
  require(frames.rows == 0 || frames.cols == dimensions(), "frames must be as long as codewords");
  Assignment result{Buffer<std::int32_t>(frames.rows), Buffer<float>(frames.rows)};
  const std::size_t group_count = (size_ + kCodewordGroup - 1) / kCodewordGroup;
  kernels::find_nearest({groups_.data(), group_count, centre_.data(), scale_.data()}, frames,
                        result.cells.data(), result.distances.data());
  return result;
}

std::vector<float> inverse_variances(MatrixView frames) {
  const Matrix variances = column_variances(frames);
  std::vector<float> weights(variances.begin(), variances.end());
  for (float& weight : weights) weight = 1 / std::max(weight, 1e-12F);
  return weights;
}

}  // namespace sayso
