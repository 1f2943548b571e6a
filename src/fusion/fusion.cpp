#include "sayso/fusion/fusion.hpp"

#include <cmath>

#include "sayso/codebooks/codebook.hpp"
#include "spectral.hpp"

namespace sayso {

std::vector<float> equal_variance_weights(MatrixView scores) {
  std::vector<float> weights = inverse_variances(scores);
  for (float& weight : weights) weight = std::sqrt(weight);
  return weights;
}

std::vector<float> logistic_weights(MatrixView targets, MatrixView impostors) {
  require(targets.rows > 0 && impostors.rows > 0 && targets.cols == impostors.cols,
          "logistic regression needs trials of both classes, equally long");
  // On standardised columns, a slight ridge keeps the weights finite when the classes separate.
  constexpr double kRidge = 1e-5;
  const std::size_t cols = targets.cols, size = cols + 1;
  const Matrix centre = column_means(impostors);
  std::vector<float> scale = equal_variance_weights(impostors);
  for (float& s : scale) s = s < 1e5F ? s : 0;  // A constant column is left out.
  std::vector<double> w(size), x(size, 1);
  for (int iteration = 0; iteration < 60; ++iteration) {
    std::vector<double> gradient(size), hessian(size * size);
    for (const bool target : {true, false}) {
      const MatrixView trials = target ? targets : impostors;
      const double share = 0.5 / static_cast<double>(trials.rows);
      for (std::size_t t = 0; t < trials.rows; ++t) {
        double logit = w[cols];
        for (std::size_t j = 0; j < cols; ++j)
          logit += w[j] * (x[j] = (trials[t][j] - centre[0][j]) * scale[j]);
        const double p = 1 / (1 + std::exp(-logit));
        for (std::size_t j = 0; j < size; ++j) {
          gradient[j] += share * (p - (target ? 1 : 0)) * x[j];
          for (std::size_t k = 0; k < size; ++k)
            hessian[j * size + k] += share * p * (1 - p) * x[j] * x[k];
        }
      }
    }
    for (std::size_t j = 0; j < size; ++j) {
      gradient[j] += kRidge * w[j];
      hessian[j * size + j] += kRidge;
    }
    // Newton's method, with long steps shortened because they can overshoot.
    const std::vector<double> step = solve(hessian, gradient);
    double longest = 0;
    for (const double part : step) longest = std::max(longest, std::abs(part));
    for (std::size_t j = 0; j < size; ++j) w[j] -= step[j] / std::max(1.0, longest / 2);
    if (longest < 1e-5) break;
  }
  std::vector<float> weights(size);
  for (std::size_t j = 0; j < cols; ++j) {
    weights[j] = static_cast<float>(w[j] * scale[j]);
    w[cols] -= w[j] * scale[j] * centre[0][j];
  }
  weights[cols] = static_cast<float>(w[cols]);
  return weights;
}

}  // namespace sayso
