#include "sayso/scorers/metrics.hpp"

#include <cmath>

#include "kernels/dense.hpp"

namespace sayso {

void make_unit(Matrix& row) {
  const float length = std::sqrt(kernels::dot(row.data(), row.data(), row.size()));
  const float scale = length > 0 ? 1 / length : 0;
  for (float& value : row) value *= scale;
}

void Metric::map(Matrix& summary) const {
  const std::size_t size = summary.size();
  require(summary.rows() == 1 && (centre.empty() || centre.size() == size),
          "a summary must be one row, as long as the metric's");
  if (kind == MetricKind::hellinger) {
    for (float& value : summary) value = std::sqrt(std::max(value, 0.0F));
  }
  for (std::size_t n = 0; n < centre.size(); ++n) summary[0][n] -= centre[0][n];
  if (kind == MetricKind::weighted) {
    require(whitening.size() == size, "d_w needs a weight for each value");
    for (std::size_t n = 0; n < size; ++n) summary[0][n] *= whitening[0][n];
  }
  if (kind == MetricKind::mahalanobis) summary = multiply(summary, whitening);
  if (kind == MetricKind::cosine) make_unit(summary);
}

float Metric::from_squared(float squared_length) const {
  const float squared = squared_length < 0 ? 0 : squared_length;
  if (kind == MetricKind::cosine) return squared / 2;
  return std::sqrt(kind == MetricKind::hellinger ? squared / 2 : squared);
}

float Metric::operator()(Matrix a, Matrix b) const {
  require(a.size() == b.size(), "summaries must be equally long");
  map(a);
  map(b);
  for (std::size_t n = 0; n < a.size(); ++n) a[0][n] -= b[0][n];
  return from_squared(kernels::dot(a.data(), a.data(), a.size()));
}

}  // namespace sayso
