#include <cmath>

#include "sayso/codebooks/kmeans.hpp"
#include "sayso/scorers/supervector.hpp"

namespace sayso {

Mixture train_mixture(MatrixView frames, std::size_t cells, std::uint64_t seed) {
  constexpr int kPasses = 8;
  const Matrix overall_mean = column_means(frames), overall_variance = column_variances(frames);
  Clusters clusters = kmeans(frames, {cells, 10, seed, inverse_variances(frames)});
  Mixture mixture{std::move(clusters.codewords), Matrix(1, frames.cols), Matrix(1, cells)};
  // The variance within cells is the whole variance less that between their means.
  const auto set_shares = [&](const Buffer<float>& counts) {
    for (std::size_t k = 0; k < cells; ++k)
      mixture.weights[0][k] = counts[k] / static_cast<float>(frames.rows);
    for (std::size_t d = 0; d < frames.cols; ++d) {
      float variance = overall_variance[0][d];
      for (std::size_t k = 0; k < cells; ++k) {
        const float offset = mixture.means[k][d] - overall_mean[0][d];
        variance -= mixture.weights[0][k] * offset * offset;
      }
      mixture.deviations[0][d] = std::sqrt(std::max(variance, 0.01F * overall_variance[0][d]));
    }
  };
  set_shares(clusters.counts);
  for (int pass = 0; pass < kPasses; ++pass) {
    const Matrix sums = SupervectorExtractor(mixture).statistics(frames);
    for (std::size_t k = 0; k < cells; ++k) {
      const float count = clusters.counts[k] = sums[k][frames.cols];
      for (std::size_t d = 0; d < frames.cols; ++d) {
        mixture.means[k][d] += mixture.deviations[0][d] * sums[k][d] / (count + 1e-3F);
      }
    }
    set_shares(clusters.counts);
  }
  return mixture;
}

}  // namespace sayso
