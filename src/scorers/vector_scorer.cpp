// A summary under a metric. Evidence is the summary's statistics; probes, references and background
// speakers are points under the metric's map, the last two rounded to eight bits.
#include <cmath>

#include "kernels/dense.hpp"
#include "scorers/summary.hpp"
#include "storage/quantised.hpp"

namespace sayso {
namespace {

float squared_length(const std::int8_t* values, std::size_t size, float scale) {
  std::int64_t sum = 0;
  for (std::size_t n = 0; n < size; ++n) sum += values[n] * values[n];
  return static_cast<float>(sum) * scale * scale;
}

class VectorScorer final : public Scorer {
 public:
  explicit VectorScorer(const ScorerSource& source)
      : Scorer(source), summary_(load_summary(source)) {
    const Tensors& tensors = source.tensors;
    const std::size_t size = summary_->layout().dimensions;
    metric_.kind = settings().metric;
    if (settings().centre) metric_.centre = Matrix(tensors.matrix(source.name("centre"), 1, size));
    if (metric_.kind == MetricKind::weighted || metric_.kind == MetricKind::mahalanobis) {
      const std::size_t rows = metric_.kind == MetricKind::weighted ? 1 : size;
      metric_.whitening = Matrix(tensors.matrix(source.name("whitening"), rows, size));
    }
    if (settings().nuisance_directions > 0 || tensors.has(source.name("nuisance")))
      nuisance_ = {tensors, source.name("nuisance"), size};
    if (background().empty()) return;
    points_ = {tensors, source.cohort_name("points"), size};
    require(points_.rows() == background().size(), "the cohort's names and points differ in number",
            Status::damaged_data);
    for (std::size_t i = 0; i < points_.rows(); ++i) {
      squared_lengths_.push_back(
          unit() ? 1 : squared_length(points_.row(i), size, points_.scales()[i]));
    }
  }

  void merge(Matrix& total, const Matrix& more) const override {
    if (total.empty()) total.resize(more.rows(), more.cols());
    kernels::add_scaled(more.data(), 1, more.size(), total.data());
  }

  Shape statistics_shape() const override {
    return {summary_->layout().rows, summary_->layout().cols, summary_->layout().large};
  }
  Matrix fit(Matrix evidence) const override { return evidence; }

  Matrix combine(const Matrix& a, float a_weight, const Matrix& b, float b_weight) const override {
    Matrix both = a;
    for (std::size_t n = 0; n < a.size(); ++n)
      both.data()[n] = a_weight * a.data()[n] + b_weight * b.data()[n];
    return both;
  }

  std::unique_ptr<const Reference> reference(const Matrix& statistics) const override {
    return std::make_unique<Point>(*this, point(statistics));
  }
  std::size_t direction_size() const override { return unit() ? summary_->layout().dimensions : 0; }
  bool hears_speech(const Matrix& evidence) const override {
    // The trainer teaches the last value to be 1/3 for speech and -1 for other sounds.
    return !settings().speech_mark ||
           summary_->vector(evidence)[0][summary_->layout().dimensions - 1] > 0;
  }
  Matrix probe(Matrix evidence) const override { return point(evidence); }

  void to_background(const Matrix& probe, std::size_t first, std::size_t count,
                     float* distances) const override {
    points_.dot(probe.data(), first, count, distances);
    const float own = squared_length_of(probe);
    for (std::size_t i = 0; i < count; ++i) {
      distances[i] = metric_.from_squared(own + squared_lengths_[first + i] - 2 * distances[i]);
    }
  }

 private:
  class Point final : public Reference {
   public:
    Point(const VectorScorer& scorer, const Matrix& point)
        : scorer_(scorer),
          values_(point.size()),
          scale_(quantise_row(point.data(), point.size(), values_.data())),
          squared_length_(scorer.unit() ? 1
                                        : squared_length(values_.data(), values_.size(), scale_)) {}

    float distance(const Matrix& probe) const override {
      float product = 0;
      kernels::dot_rows(values_.data(), 1, values_.size(), probe.data(), &product);
      return scorer_.metric_.from_squared(squared_length_ + scorer_.squared_length_of(probe) -
                                          2 * scale_ * product);
    }

    std::vector<float> background_distances() const override {
      Matrix point(1, values_.size());
      kernels::add_rows(values_.data(), 1, values_.size(), &scale_, point.data());
      std::vector<float> distances(scorer_.points_.rows());
      scorer_.to_background(point, 0, distances.size(), distances.data());
      return distances;
    }

    Direction direction() const override { return {values_.data(), scale_}; }

   private:
    const VectorScorer& scorer_;
    Buffer<std::int8_t> values_;
    float scale_;
    float squared_length_;
  };

  Matrix summarise(Matrix frames) const override { return summary_->statistics(frames); }
  bool unit() const { return metric_.kind == MetricKind::cosine; }
  float squared_length_of(const Matrix& point) const {
    return unit() ? 1 : kernels::dot(point.data(), point.data(), point.size());
  }

  Matrix point(const Matrix& statistics) const {
    Matrix vector = summary_->vector(statistics);
    metric_.map(vector);
    if (nuisance_.rows() == 0) return vector;
    nuisance_.project_out(vector.data());
    if (unit()) make_unit(vector);
    return vector;
  }

  std::shared_ptr<const Summary> summary_;
  Metric metric_;
  QuantisedRows nuisance_;  // The directions in which one speaker's recordings differ most.
  QuantisedRows points_;
  std::vector<float> squared_lengths_;
};

}  // namespace

std::unique_ptr<const Scorer> load_vector_scorer(const ScorerSource& source) {
  return std::make_unique<VectorScorer>(source);
}

}  // namespace sayso
