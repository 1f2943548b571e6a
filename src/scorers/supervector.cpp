#include "sayso/scorers/supervector.hpp"

#include <cmath>

#include "kernels/dense.hpp"
#include "scorers/summary.hpp"

namespace sayso {

SupervectorExtractor::SupervectorExtractor(const Mixture& mixture, float relevance)
    : relevance_(relevance),
      scales_(mixture.deviations),
      means_(mixture.means),
      root_weights_(mixture.weights),
      logits_(means_.cols() + 1, means_.rows()) {
  const std::size_t size = means_.cols();
  require(!means_.empty() && scales_.size() == size && root_weights_.size() == means_.rows(),
          "a mixture needs a deviation per column and a weight per cell");
  require(relevance > 0, "the relevance must be above zero");
  for (float& scale : scales_) scale = 1 / std::max(scale, 1e-6F);
  for (std::size_t k = 0; k < means_.rows(); ++k) {
    const float weight = std::max(root_weights_[0][k], 1e-9F);
    root_weights_[0][k] = std::sqrt(weight);
    for (std::size_t d = 0; d < size; ++d) logits_[d][k] = means_[k][d] *= scales_[0][d];
    logits_[size][k] = std::log(weight) - kernels::dot(means_[k], means_[k], size) / 2;
  }
}

Matrix SupervectorExtractor::statistics(MatrixView frames) const {
  const std::size_t size = means_.cols();
  require(frames.rows == 0 || frames.cols == size, "frames must be as long as the mixture's means");
  constexpr std::size_t kBatch = 96;  // Its shares stay in the cache.
  Matrix sums(means_.rows(), size + 1), scaled, shares;
  for (std::size_t first = 0; first < frames.rows; first += kBatch) {
    const std::size_t count = std::min(kBatch, frames.rows - first);
    scaled.resize(count, size + 1);
    for (std::size_t t = 0; t < count; ++t) {
      for (std::size_t d = 0; d < size; ++d) scaled[t][d] = frames[first + t][d] * scales_[0][d];
      scaled[t][size] = 1;
    }
    shares.resize(0, 0);
    shares.resize(count, means_.rows());
    kernels::add_product({scaled.data(), count, scaled.cols(), 1}, logits_, shares.data(),
                         shares.cols());
    kernels::softmax_rows(shares.data(), count, shares.cols());
    kernels::add_product({shares.data(), shares.cols(), 1, shares.cols()}, scaled, sums.data(),
                         sums.cols());
  }
  for (std::size_t k = 0; k < sums.rows(); ++k) {
    const float share = sums[k][size];
    for (std::size_t d = 0; d < size; ++d) sums[k][d] -= share * means_[k][d];
  }
  return sums;
}

Matrix SupervectorExtractor::supervector(const Matrix& statistics) const {
  const std::size_t size = means_.cols();
  require(statistics.rows() == means_.rows() && statistics.cols() == size + 1,
          "the statistics are of another mixture");
  Matrix result(1, means_.size());
  for (std::size_t k = 0; k < means_.rows(); ++k) {
    const float scale = root_weights_[0][k] / (std::max(statistics[k][size], 0.0F) + relevance_);
    for (std::size_t d = 0; d < size; ++d) result[0][k * size + d] = scale * statistics[k][d];
  }
  return result;
}

namespace {

class SupervectorSummary final : public Summary {
 public:
  SupervectorSummary(const Mixture& mixture, float relevance)
      : Summary({mixture.means.rows(), mixture.means.cols() + 1, mixture.means.size(), true}),
        extractor_(mixture, relevance) {}
  Matrix statistics(const Matrix& frames) const override { return extractor_.statistics(frames); }
  Matrix vector(const Matrix& statistics) const override {
    return extractor_.supervector(statistics);
  }

 private:
  SupervectorExtractor extractor_;
};

}  // namespace

std::shared_ptr<const Summary> load_supervector(const ScorerSource& source) {
  const std::size_t cells = source.settings.codewords, size = source.input_columns;
  const auto part = [&](const char* name, std::size_t rows, std::size_t cols) {
    return Matrix(source.tensors.matrix(source.name(name), rows, cols));
  };
  return std::make_shared<SupervectorSummary>(
      Mixture{part("means", cells, size), part("deviations", 1, size), part("weights", 1, cells)},
      static_cast<float>(source.settings.relevance));
}

}  // namespace sayso
