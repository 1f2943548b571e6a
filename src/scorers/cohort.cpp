#include "sayso/scorers/cohort.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "sayso/error.hpp"

namespace sayso {

std::vector<std::size_t> select_cohort(const std::vector<float>& distances, std::size_t size) {
  std::vector<std::size_t> members;
  for (std::size_t i = 0; i < distances.size(); ++i) {
    if (std::isfinite(distances[i])) members.push_back(i);
  }
  std::stable_sort(members.begin(), members.end(),
                   [&](std::size_t a, std::size_t b) { return distances[a] < distances[b]; });
  return {members.begin(),
          members.begin() + static_cast<std::ptrdiff_t>(std::min(size, members.size()))};
}

float cohort_normalised(float client, const std::vector<float>& cohort, CohortStatistic statistic) {
  require(!cohort.empty(), "a cohort needs a member");
  if (statistic == CohortStatistic::min)
    return client - *std::min_element(cohort.begin(), cohort.end());
  return client -
         std::accumulate(cohort.begin(), cohort.end(), 0.0F) / static_cast<float>(cohort.size());
}

CohortMoments nearest_moments(std::vector<float> distances, std::size_t top) {
  const auto usable = std::remove_if(distances.begin(), distances.end(),
                                     [](float distance) { return !std::isfinite(distance); });
  const auto count = std::min(static_cast<std::ptrdiff_t>(top), usable - distances.begin());
  require(count >= 2, "adaptive normalisation needs two background speakers");
  std::nth_element(distances.begin(), distances.begin() + count - 1, usable);
  distances.resize(count);
  const double mean =
      std::accumulate(distances.begin(), distances.end(), 0.0) / static_cast<double>(count);
  double squares = 0;
  for (const float distance : distances) squares += (distance - mean) * (distance - mean);
  const double deviation = std::sqrt(squares / static_cast<double>(count));
  return {static_cast<float>(mean), static_cast<float>(std::max(deviation, 1e-6))};
}

}  // namespace sayso
