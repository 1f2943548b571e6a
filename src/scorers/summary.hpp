// A summary turns any amount of speech into one vector, through statistics that add up.
#pragma once

#include <functional>

#include "scorers/scorer.hpp"

namespace sayso {

class Summary {
 public:
  struct Layout {
    std::size_t rows, cols;  ///< Of the statistics.
    std::size_t dimensions;  ///< Of the vector.
    bool large;              ///< Whether a voiceprint stores the statistics as integers.
  };

  explicit Summary(const Layout& layout) : layout_(layout) {}
  virtual ~Summary() = default;

  const Layout& layout() const { return layout_; }
  virtual Matrix statistics(const Matrix& frames) const = 0;
  virtual Matrix vector(const Matrix& statistics) const = 0;

 private:
  Layout layout_;
};

/// The mean over the frames of one row per block, which `of_block` gives.
std::shared_ptr<const Summary> block_mean_summary(std::size_t dimensions,
                                                  std::function<Matrix(const Matrix&)> of_block);

/// The same for a network's embeddings, each brought to unit length.
std::shared_ptr<const Summary> embedding_summary(std::size_t dimensions,
                                                 std::function<Matrix(const Matrix&)> embed);

/// The summary that the settings' "type" names.
std::shared_ptr<const Summary> load_summary(const ScorerSource& source);

std::shared_ptr<const Summary> load_mean(const ScorerSource& source);
std::shared_ptr<const Summary> load_conformity(const ScorerSource& source);
std::shared_ptr<const Summary> load_supervector(const ScorerSource& source);
std::shared_ptr<const Summary> load_network(const ScorerSource& source);
std::shared_ptr<const Summary> load_onnx(const ScorerSource& source);

}  // namespace sayso
