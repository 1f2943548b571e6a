#include "sayso/fusion/calibration.hpp"

#include <algorithm>

namespace sayso {
namespace {

// A trend may cross zero far outside the durations that it was fitted on.
float positive_at(const DurationTrend& trend, Durations durations) {
  return std::max({trend.at(durations), 0.25F * trend.at({3, 10}), 1e-12F});
}

}  // namespace

float Calibration::log_likelihood_ratio(float score, Durations durations) const {
  return positive_at(slope, durations) * score + offset.at(durations);
}

float Calibration::threshold(double rate, Durations durations) const {
  const double place = -2 * std::log10(rate) - 1;
  const auto below = static_cast<std::size_t>(std::clamp(place, 0.0, kTailPoints - 2.0));
  const auto past = static_cast<float>(place - static_cast<double>(below));
  const float spreads = tail[below] + past * (tail[below + 1] - tail[below]);
  return location.at(durations) + spreads * positive_at(spread, durations);
}

}  // namespace sayso
