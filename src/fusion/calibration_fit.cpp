#include <algorithm>

#include "fusion/tail.hpp"
#include "sayso/fusion/calibration.hpp"
#include "sayso/fusion/fusion.hpp"
#include "spectral.hpp"

namespace sayso {
namespace {

using Trials = std::vector<CalibrationTrial>;

// Least squares, with the slopes held back a little in case the durations hardly vary.
template <class Value>
DurationTrend fit_trend(const Trials& trials, Value value) {
  std::vector<double> gram(9), moments(3);
  for (const CalibrationTrial& trial : trials) {
    const auto terms = DurationTrend::terms(trial.durations);
    for (std::size_t j = 0; j < 3; ++j) {
      moments[j] += terms[j] * value(trial);
      for (std::size_t k = 0; k < 3; ++k) gram[3 * j + k] += terms[j] * terms[k];
    }
  }
  gram[4] += 1e-4 * gram[0];
  gram[8] += 1e-4 * gram[0];
  const std::vector<double> c = solve(gram, moments);
  return {{static_cast<float>(c[0]), static_cast<float>(c[1]), static_cast<float>(c[2])}};
}

template <class Row>
std::vector<float> fit_logistic(const CalibrationData& data, Row row) {
  const auto rows = [&](const Trials& trials) {
    Matrix matrix;
    for (const CalibrationTrial& trial : trials) {
      const auto values = row(trial);
      matrix.append({values.data(), 1, values.size(), values.size()});
    }
    return matrix;
  };
  return logistic_weights(rows(data.targets), rows(data.impostors));
}

void raise_tail(Calibration& calibration, const CalibrationData& data) {
  // With a tail of ones, a threshold is one spread above the location.
  Calibration one_spread = calibration;
  one_spread.tail.fill(1);
  std::vector<std::vector<float>> groups(data.speaker_pairs.size());
  for (const CalibrationTrial& trial : data.impostors) {
    require(trial.group < groups.size(), "a trial's group has no number of speaker pairs");
    const float location = calibration.location.at(trial.durations);
    const float spread = std::max(one_spread.threshold(0.1, trial.durations) - location, 1e-12F);
    groups[trial.group].push_back((trial.score - location) / spread);
  }
  const Tail tail = fit_tail(std::move(groups), data.speaker_pairs);
  for (std::size_t i = 0; i < tail.size(); ++i)
    calibration.tail[i] = std::max(calibration.tail[i], tail[i]);
}

}  // namespace

Calibration calibrate(const CalibrationData& data, bool by_duration) {
  Calibration result;
  const std::vector<float> w = fit_logistic(data, [&](const CalibrationTrial& trial) {
    const auto t = by_duration ? DurationTrend::terms(trial.durations) : std::array<float, 3>{};
    return std::array{trial.score, trial.score * t[1], trial.score * t[2], t[1], t[2]};
  });
  result.slope = {{w[0], w[1], w[2]}};
  result.offset = {{w[5], w[3], w[4]}};
  result.location =
      fit_trend(data.impostors, [](const CalibrationTrial& trial) { return trial.score; });
  // For a normal distribution, this multiple of the mean absolute deviation is the standard one.
  result.spread = fit_trend(data.impostors, [&](const CalibrationTrial& trial) {
    return 1.2533F * std::abs(trial.score - result.location.at(trial.durations));
  });
  // A method that fails on these speakers says almost nothing, but its scores must keep their
  // order.
  if (const Durations usual{3, 10}; !(result.slope.at(usual) > 0)) {
    const float slope = 0.01F / std::max(result.spread.at(usual), 1e-6F);
    result.slope = {{slope, 0, 0}};
    result.offset = {{-slope * result.location.at(usual), 0, 0}};
  }
  result.tail.fill(-10);
  raise_tail(result, data);
  return result;
}

Calibration recalibrate(const Calibration& base, const CalibrationData& data) {
  Calibration result = base;
  const std::vector<float> w = fit_logistic(data, [&](const CalibrationTrial& trial) {
    return std::array{base.log_likelihood_ratio(trial.score, trial.durations)};
  });
  // A few speakers are often told apart without error, which would call for any scale at all.
  const float scale = std::clamp(w[0], 0.25F, 1.5F);
  for (float& c : result.slope.coefficients) c *= scale;
  for (float& c : result.offset.coefficients) c *= scale;
  result.offset.coefficients[0] += w[1] * scale / std::max(w[0], scale);
  raise_tail(result, data);
  return result;
}

}  // namespace sayso
