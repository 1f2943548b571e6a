// VQ distortion against a personal codebook. Evidence and probes are frames; the statistics are
// a row per cell: its codeword, then its count.
#include "sayso/codebooks/kmeans.hpp"
#include "sayso/features/transforms.hpp"
#include "scorers/scorer.hpp"

namespace sayso {
namespace {

class VqScorer final : public Scorer {
 public:
  explicit VqScorer(const ScorerSource& source) : Scorer(source), columns_(source.input_columns) {
    options_.codewords = settings().codewords;
    if (settings().metric == MetricKind::weighted) {
      const MatrixView weights = source.tensors.matrix(source.name("weights"), 1, columns_);
      options_.weights.assign(weights.data, weights.data + columns_);
    }
    const std::size_t members = background().size();
    if (members == 0) return;
    const MatrixView codewords = source.tensors.matrix(source.cohort_name("codewords"),
                                                       members * options_.codewords, columns_);
    frames_ = source.tensors.matrix(source.cohort_name("frames"), kAnySize, columns_);
    frames_owner_ = source.tensors.tensors.at(source.cohort_name("frames")).bytes;
    require(frames_.rows >= members, "a background speaker has no frames", Status::damaged_data);
    for (std::size_t i = 0; i < members; ++i) {
      codebooks_.emplace_back(codewords.middle_rows(i * options_.codewords, options_.codewords),
                              options_.weights);
    }
  }

  void merge(Matrix& total, const Matrix& more) const override { total.append(more); }
  Shape statistics_shape() const override { return {options_.codewords, columns_ + 1, false}; }
  Matrix fit(Matrix evidence) const override { return cluster(evidence, {}); }
  Matrix probe(Matrix evidence) const override { return evidence; }

  Matrix combine(const Matrix& a, float a_weight, const Matrix& b, float b_weight) const override {
    Matrix both = a;
    both.append(b);
    Buffer<float> counts(both.rows());
    for (std::size_t k = 0; k < both.rows(); ++k) {
      counts[k] = std::max(both[k][columns_] * (k < a.rows() ? a_weight : b_weight), 1e-6F);
    }
    return cluster(both.view().middle_cols(0, columns_), counts);
  }

  std::unique_ptr<const Reference> reference(const Matrix& statistics) const override {
    return std::make_unique<Personal>(*this, statistics.view().middle_cols(0, columns_));
  }

  void to_background(const Matrix& probe, std::size_t first, std::size_t count,
                     float* distances) const override {
    for (std::size_t i = 0; i < count; ++i) distances[i] = measure(codebooks_[first + i], probe);
  }

 private:
  class Personal final : public Reference {
   public:
    Personal(const VqScorer& scorer, MatrixView codewords)
        : scorer_(scorer), codebook_(codewords, scorer.options_.weights) {}
    float distance(const Matrix& probe) const override { return scorer_.measure(codebook_, probe); }
    std::vector<float> background_distances() const override {
      std::vector<float> distances(scorer_.codebooks_.size());
      for (std::size_t i = 0; i < distances.size(); ++i) {
        const std::size_t each = scorer_.frames_.rows / distances.size();
        distances[i] = scorer_.measure(codebook_, scorer_.frames_.middle_rows(i * each, each));
      }
      return distances;
    }

   private:
    const VqScorer& scorer_;
    Codebook codebook_;
  };

  Matrix summarise(Matrix frames) const override { return frames; }
  float measure(const Codebook& codebook, MatrixView frames) const {
    return distortion(codebook, frames, settings().frame_distance);
  }
  Matrix cluster(MatrixView frames, const Buffer<float>& counts) const {
    const Clusters clusters = kmeans(frames, options_, counts);
    return side_by_side(clusters.codewords, {clusters.counts.data(), options_.codewords, 1, 1});
  }

  std::size_t columns_;
  KMeansOptions options_;
  std::vector<Codebook> codebooks_;
  MatrixView frames_;  // Equally many of each background speaker.
  SharedBytes frames_owner_;
};

}  // namespace

std::unique_ptr<const Scorer> load_vq_scorer(const ScorerSource& source) {
  return std::make_unique<VqScorer>(source);
}

}  // namespace sayso
