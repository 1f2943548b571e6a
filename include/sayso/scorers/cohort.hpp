/// @file
/// Cohort normalisation: a distance is judged against the distances to other people.
///
///     Score_N = S_c - Stat[S_i, i = 1..n]          Chen, Millar and Wagner, section 2
///
/// Everything here takes and gives distances: lower is more alike.
#pragma once

#include <cstddef>
#include <vector>

namespace sayso {

/// The paper's `Stat`.
enum class CohortStatistic {
  mean,  ///< The mean of the cohort's distances.
  min,   ///< The least of them.
};

/// A client's cohort: the `size` background speakers whose speech is nearest the client's model,
/// nearest first. A speaker at an infinite distance is never chosen.
std::vector<std::size_t> select_cohort(const std::vector<float>& distances, std::size_t size);

/// Score_N, from the test's distance to the client and to each of at least one cohort member.
float cohort_normalised(float client, const std::vector<float>& cohort, CohortStatistic statistic);

/// Where the nearest background speakers lie.
struct CohortMoments {
  float mean = 0;       ///< Of their distances.
  float deviation = 1;  ///< The standard deviation of their distances.

  /// How many deviations `distance` is above the mean.
  float standard_score(float distance) const { return (distance - mean) / deviation; }
};

/// The moments of the `top` least finite `distances`, of which there must be two or more.
CohortMoments nearest_moments(std::vector<float> distances, std::size_t top);

/// Adaptive symmetric normalisation (Matějka and others, 2017): the mean of the distance's standard
/// scores among the speakers nearest the client and among those nearest the test.
inline float adaptive_normalised(float distance, CohortMoments client, CohortMoments test) {
  return (client.standard_score(distance) + test.standard_score(distance)) / 2;
}

}  // namespace sayso
