#include "sayso/evaluation/f_test.hpp"

#include <cmath>
#include <map>

#include "evaluation/ranking.hpp"
#include "sayso/error.hpp"

namespace sayso {
namespace {

// log Γ(x) for a positive multiple of 1/2, by Γ(x + 1) = x Γ(x). std::lgamma writes a global.
double log_gamma(double x) {
  double sum = 0;
  while (x > 1) sum += std::log(--x);
  return x == 1 ? sum : sum + std::log(std::acos(-1.0)) / 2;
}

// The regularised incomplete beta function, as a continued fraction:
//   I_x(a, b) = x^a (1 - x)^b / (a B(a, b)) / (1 + d_1 / (1 + d_2 / ...))
//   d_2m = m (b - m) x / ((a + 2m - 1)(a + 2m))
//   d_2m+1 = -(a + m)(a + b + m) x / ((a + 2m)(a + 2m + 1))
double incomplete_beta(double x, double a, double b) {
  if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
  const bool mirrored = x > (a + 1) / (a + b + 2);  // Beyond this, it converges slowly.
  if (mirrored) {
    x = 1 - x;
    std::swap(a, b);
  }
  // The terms that it needs grow as the root of a and b.
  double fraction = 1;
  for (double m = std::ceil(100 + 10 * std::sqrt(a + b)); m >= 0; --m) {
    fraction = 1 - (a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)) / fraction;
    if (m > 0) fraction = 1 + m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m)) / fraction;
  }
  const double log_beta = log_gamma(a) + log_gamma(b) - log_gamma(a + b);
  const double value = std::exp(a * std::log(x) + b * std::log1p(-x) - log_beta) / (a * fraction);
  return mirrored ? 1 - value : value;
}

void add_comparison(const std::vector<const Evaluation*>& systems,
                    const std::vector<std::size_t>& chosen, std::vector<Comparison>& comparisons) {
  std::map<std::uint32_t, std::vector<double>> eers;
  for (const std::size_t system : chosen) {
    for (const ClientMetrics& client : systems[system]->clients) {
      if (!std::isnan(client.eer)) eers[client.client].push_back(client.eer);
    }
  }
  std::vector<std::vector<double>> groups(chosen.size());
  for (const auto& [client, values] : eers) {
    if (values.size() != chosen.size()) continue;
    for (std::size_t i = 0; i < values.size(); ++i) groups[i].push_back(values[i]);
  }
  if (groups[0].size() >= 2) comparisons.push_back({chosen, groups[0].size(), f_test(groups)});
}

}  // namespace

FTest f_test(const std::vector<std::vector<double>>& groups) {
  require(groups.size() >= 2, "an F-test needs two groups or more");
  std::vector<double> means;
  std::size_t count = 0;
  double within = 0, grand_mean = 0;
  for (const std::vector<double>& group : groups) {
    require(!group.empty(), "a group of the F-test is empty");
    // Running means are exact for equal values, where rounding would otherwise pass for variance.
    double mean = 0, seen = 0;
    for (const double value : group) {
      require(std::isfinite(value), "a value of the F-test is not finite");
      const double deviation = value - mean;
      mean += deviation / ++seen;
      within += deviation * (value - mean);
    }
    means.push_back(mean);
    count += group.size();
    grand_mean += (mean - grand_mean) * (seen / count);
  }
  require(count > groups.size(), "an F-test needs more values than groups");
  double between = 0;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    between += groups[i].size() * (means[i] - grand_mean) * (means[i] - grand_mean);
  }

  FTest test{0, 1, groups.size() - 1, count - groups.size()};
  if (between == 0) return test;
  test.f =
      within > 0 ? between * test.df_within / (within * test.df_between) : evaluation::infinity;
  test.p =
      incomplete_beta(within / (within + between), test.df_within / 2.0, test.df_between / 2.0);
  return test;
}

std::vector<Comparison> compare_systems(const std::vector<const Evaluation*>& systems) {
  std::vector<std::size_t> all;
  for (const Evaluation* system : systems) {
    require(system != nullptr, "a system to compare is null", Status::null_pointer);
    all.push_back(all.size());
  }
  std::vector<Comparison> comparisons;
  for (std::size_t i = 0; i < systems.size(); ++i) {
    for (std::size_t j = i + 1; j < systems.size(); ++j)
      add_comparison(systems, {i, j}, comparisons);
  }
  if (systems.size() > 2) add_comparison(systems, all, comparisons);
  return comparisons;
}

}  // namespace sayso
