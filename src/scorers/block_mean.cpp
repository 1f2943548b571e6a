#include "scorers/summary.hpp"

namespace sayso {
namespace {

// The statistics are the sum over frames of their block's row, then the number of frames.
class BlockMean final : public Summary {
 public:
  BlockMean(std::size_t dimensions, std::function<Matrix(const Matrix&)> of_block)
      : Summary({1, dimensions + 1, dimensions, false}), of_block_(std::move(of_block)) {}

  Matrix statistics(const Matrix& frames) const override {
    Matrix sums = of_block_(frames);
    const auto count = static_cast<float>(frames.rows());
    for (float& sum : sums) sum *= count;
    sums.resize(1, layout().cols);
    sums[0][layout().dimensions] = count;
    return sums;
  }

  Matrix vector(const Matrix& statistics) const override {
    Matrix means(statistics.view().middle_cols(0, layout().dimensions));
    for (float& mean : means) mean /= statistics[0][layout().dimensions];
    return means;
  }

 private:
  std::function<Matrix(const Matrix&)> of_block_;
};

}  // namespace

std::shared_ptr<const Summary> block_mean_summary(std::size_t dimensions,
                                                  std::function<Matrix(const Matrix&)> of_block) {
  return std::make_shared<BlockMean>(dimensions, std::move(of_block));
}

std::shared_ptr<const Summary> embedding_summary(std::size_t dimensions,
                                                 std::function<Matrix(const Matrix&)> embed) {
  return block_mean_summary(dimensions, [embed = std::move(embed)](const Matrix& frames) {
    Matrix embedding = embed(frames);
    make_unit(embedding);
    return embedding;
  });
}

std::shared_ptr<const Summary> load_mean(const ScorerSource& source) {
  return block_mean_summary(source.input_columns,
                            [](const Matrix& frames) { return column_means(frames); });
}

}  // namespace sayso
