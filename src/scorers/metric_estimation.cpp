// Apart from metrics.cpp, so that a program that only verifies links no eigensolver.
#include <cmath>

#include "sayso/codebooks/codebook.hpp"
#include "sayso/scorers/metrics.hpp"
#include "spectral.hpp"

namespace sayso {

Metric weighted_metric(MatrixView deviations) {
  const std::vector<float> weights = inverse_variances(deviations);
  Metric metric{MetricKind::weighted, {}, Matrix(1, weights.size())};
  // A cell that no training speaker used has no variance, and would outweigh all the others.
  float total_variance = 0;
  for (const float weight : weights) total_variance += 1 / weight;
  const float heaviest = 1000 * static_cast<float>(weights.size()) / total_variance;
  for (std::size_t n = 0; n < weights.size(); ++n) {
    metric.whitening[0][n] = std::sqrt(std::min(weights[n], heaviest));
  }
  return metric;
}

Metric mahalanobis_metric(MatrixView deviations, double shrinkage) {
  require(deviations.rows > 0 && shrinkage >= 0 && shrinkage <= 1,
          "d_M needs samples, and a shrinkage from 0 to 1");
  Matrix covariance = multiply_transposed(deviations, deviations);
  const std::size_t size = covariance.rows();
  double trace = 0;
  for (std::size_t n = 0; n < size; ++n) trace += covariance[n][n];
  for (float& value : covariance) value *= static_cast<float>(1 - shrinkage);
  for (std::size_t n = 0; n < size; ++n) {
    covariance[n][n] += static_cast<float>(shrinkage * trace / static_cast<double>(size));
  }
  for (float& value : covariance) value /= static_cast<float>(deviations.rows);
  return {MetricKind::mahalanobis, {}, inverse_root(covariance)};
}

}  // namespace sayso
