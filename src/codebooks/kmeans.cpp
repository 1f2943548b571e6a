#include "sayso/codebooks/kmeans.hpp"

#include <cmath>
#include <numeric>

#include "kernels/dense.hpp"
#include "sayso/random.hpp"

namespace sayso {
namespace {

constexpr int kPassesPerSplit = 2;
constexpr double kConverged = 1e-3;  // The relative fall in distortion that is not worth a pass.

class Trainer {
 public:
  Trainer(MatrixView frames, const KMeansOptions& options, const Buffer<float>& counts)
      : frames_(frames), options_(options), counts_(counts), random_(options.seed) {
    // Sums of residuals lose less precision than sums of frames, and the last column counts.
    centre_ = column_means(frames);
    terms_.resize(frames.rows, (frames.cols + 8) / 8 * 8);
    for (std::size_t t = 0; t < frames.rows; ++t) {
      for (std::size_t d = 0; d < frames.cols; ++d)
        terms_[t][d] = count(t) * (frames[t][d] - centre_[0][d]);
      terms_[t][frames.cols] = count(t);
    }
    clusters_.codewords = centre_;
  }

  Clusters run() {
    pass();
    while (size() < options_.codewords) {
      const std::size_t first = size();
      const std::size_t grown = std::min(2 * first, options_.codewords);
      clusters_.codewords.resize(grown, frames_.cols);
      clusters_.counts.resize(grown);
      for (std::size_t k = first; k < grown; ++k)
        std::copy_n(centre_[0], frames_.cols, clusters_.codewords[k]);
      for (int i = 0; i < kPassesPerSplit && (i == 0 || grown < options_.codewords); ++i) {
        fill_empty_cells();
        pass();
      }
    }
    for (int i = 1; i < options_.iterations; ++i) {
      const double before = clusters_.distortion;
      const bool filled = fill_empty_cells();
      pass();
      if (!filled && before - clusters_.distortion <= kConverged * before) break;
    }
    return std::move(clusters_);
  }

 private:
  std::size_t size() const { return clusters_.codewords.rows(); }
  float count(std::size_t row) const { return counts_.empty() ? 1 : counts_[row]; }

  void pass() {
    assignment_ = Codebook(clusters_.codewords, options_.weights).assign(frames_);
    Matrix sums(size(), terms_.cols());
    kernels::add_to_cells(terms_, assignment_.cells.data(), sums.data());
    errors_.assign(size(), 0);
    for (std::size_t t = 0; t < frames_.rows; ++t) {
      errors_[assignment_.cells[t]] += count(t) * assignment_.distances[t];
    }
    clusters_.counts.resize(size());
    for (std::size_t k = 0; k < size(); ++k) {
      const float members = clusters_.counts[k] = sums[k][frames_.cols];
      for (std::size_t d = 0; members > 0 && d < frames_.cols; ++d) {
        clusters_.codewords[k][d] = centre_[0][d] + sums[k][d] / members;
      }
    }
    clusters_.distortion = std::accumulate(errors_.begin(), errors_.end(), 0.0) /
                           std::accumulate(clusters_.counts.begin(), clusters_.counts.end(), 0.0);
  }

  // Each empty cell takes half of the cell with the most distortion: their codewords move apart
  // along the line to one of its frames, drawn in proportion to its distance.
  bool fill_empty_cells() {
    bool filled = false;
    std::vector<std::size_t> drawn;
    for (std::size_t k = 0; k < size(); ++k) {
      if (clusters_.counts[k] > 0) continue;
      if (drawn.empty()) drawn = draw_frames();
      const std::size_t worst = std::max_element(errors_.begin(), errors_.end()) - errors_.begin();
      if (!(errors_[worst] > 0)) break;
      errors_[worst] = 0;
      float* parent = clusters_.codewords[worst];
      for (std::size_t d = 0; d < frames_.cols; ++d) {
        const float step = 0.1F * (frames_[drawn[worst]][d] - parent[d]);
        clusters_.codewords[k][d] = parent[d] + step;
        parent[d] -= step;
      }
      filled = true;
    }
    return filled;
  }

  std::vector<std::size_t> draw_frames() {
    std::vector<double> left = errors_;
    for (double& share : left) share *= random_.uniform();
    std::vector<std::size_t> drawn(errors_.size());
    for (std::size_t t = 0; t < frames_.rows; ++t) {
      const std::size_t cell = assignment_.cells[t];
      if (left[cell] >= 0) drawn[cell] = t;
      left[cell] -= count(t) * assignment_.distances[t];
    }
    return drawn;
  }

  MatrixView frames_;
  const KMeansOptions& options_;
  const Buffer<float>& counts_;
  Random random_;
  Matrix centre_, terms_;
  Clusters clusters_;
  Assignment assignment_;
  std::vector<double> errors_;  // Of each cell in the last pass.
};

}  // namespace

Clusters kmeans(MatrixView frames, const KMeansOptions& options, const Buffer<float>& counts) {
  require(frames.rows > 0 && frames.cols > 0, "a codebook cannot be trained without frames");
  require(options.codewords > 0, "a codebook needs a codeword");
  require(counts.empty() || counts.size() == frames.rows, "there must be a count for each row");
  return Trainer(frames, options, counts).run();
}

}  // namespace sayso
