/// @file
/// The hybrid threshold of Chen, Millar and Wagner, section 2:
///
///     if S_c < K Smax   then Score_N = S_c - Stat[S_i, i = 1..n]   else Score_N = infinity
///
/// A cohort alone accepts any sound that is nearer the client than the cohort, however far it is
/// from all of them. The gate stops those.
#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "sayso/error.hpp"
#include "sayso/scorers/cohort.hpp"

namespace sayso {

/// The value below which `fraction` of `values` lie, interpolated between the two nearest.
inline float percentile(std::vector<float> values, double fraction) {
  require(!values.empty() && fraction >= 0 && fraction <= 1,
          "a percentile needs values, and 0 to 1");
  std::sort(values.begin(), values.end());
  const double place = fraction * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const float above = values[std::min(below + 1, values.size() - 1)];
  return values[below] +
         static_cast<float>(place - static_cast<double>(below)) * (above - values[below]);
}

/// Smax: the 99th percentile of the distances of the client's own utterances. As published, they
/// are measured against the model that they trained; cross-validated, against one trained without.
inline float smax(const std::vector<float>& own_distances) {
  return percentile(own_distances, 0.99);
}

/// Whether S_c < K Smax. NaN does not pass.
inline bool passes_gate(float client, float k, float s_max) { return client < k * s_max; }

/// Score_N. Lower is more alike.
inline float hybrid_score(float client, const std::vector<float>& cohort, CohortStatistic statistic,
                          float k, float s_max) {
  return passes_gate(client, k, s_max) ? cohort_normalised(client, cohort, statistic)
                                       : std::numeric_limits<float>::infinity();
}

}  // namespace sayso
