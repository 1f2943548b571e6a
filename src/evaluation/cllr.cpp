#include "evaluation/cllr.hpp"

#include <cmath>

namespace sayso::evaluation {
namespace {

double mean_cost(const std::vector<double>& scores, bool is_target) {
  const std::size_t first = count_shut_out(scores);
  double sum = 0;
  for (std::size_t i = first; i < scores.size(); ++i) sum += llr_cost(scores[i], is_target);
  return ratio(sum, scores.size() - first);
}

}  // namespace

double llr_cost(double score, bool is_target) {
  // log(1 + e^x), in the form that cannot overflow.
  const double x = is_target ? -score : score;
  return (std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)))) / std::log(2.0);
}

double cllr(const Ranking& ranking) {
  return (mean_cost(ranking.targets, true) + mean_cost(ranking.nontargets, false)) / 2;
}

double min_cllr(const Ranking& ranking) {
  // Pool adjacent violators: merge neighbours until the share of targets rises with the score.
  struct Pool {
    double targets, nontargets;
  };
  std::vector<Pool> pools;
  Pool all{0, 0};
  for_each_score(ranking, [&](double score, double t, double n) {
    if (score == -infinity) return;
    all = {all.targets + t, all.nontargets + n};
    while (!pools.empty() && pools.back().targets * n >= t * pools.back().nontargets) {
      t += pools.back().targets;
      n += pools.back().nontargets;
      pools.pop_back();
    }
    pools.push_back({t, n});
  });
  if (all.targets == 0 || all.nontargets == 0) return undefined;

  // A pool with shares t and n of the two kinds has the likelihood ratio t / n.
  double bits = 0;
  for (const Pool& pool : pools) {
    const double t = pool.targets / all.targets, n = pool.nontargets / all.nontargets;
    if (t > 0 && n > 0) bits += t * std::log2(1 + n / t) + n * std::log2(1 + t / n);
  }
  return bits / 2;
}

}  // namespace sayso::evaluation
