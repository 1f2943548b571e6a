// Scores in order, and the measures that depend on nothing but their order.
#pragma once

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "sayso/evaluation/metrics.hpp"

namespace sayso::evaluation {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Positions in the arrays of a Trials.
using Rows = std::vector<std::uint32_t>;

/// Throws what the comment on Trials promises.
void check(const Trials& trials);

inline std::uint32_t client_of(const Trials& trials, std::size_t row) {
  return trials.clients ? trials.clients[row] : 0;
}

/// `numerator / denominator`, or NaN where there is nothing to count.
inline double ratio(double numerator, double denominator) {
  return denominator > 0 ? numerator / denominator : undefined;
}

Rows all_rows(const Trials& trials);

/// `rows` by rising `key(row)`, otherwise in their order: a counting sort.
template <class Key>
Rows sorted_by(const Rows& rows, Key key) {
  Rows starts, sorted(rows.size());
  for (const std::uint32_t row : rows) {
    const std::size_t next = key(row) + std::size_t{1};
    if (next >= starts.size()) starts.resize(next + 1);
    ++starts[next];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (const std::uint32_t row : rows) sorted[starts[key(row)]++] = row;
  return sorted;
}

/// Calls `visit(client, rows)` for each client that has trials, by rising index.
template <class Visit>
void for_each_client(const Trials& trials, Visit visit) {
  const auto key = [&](std::uint32_t row) { return client_of(trials, row); };
  const Rows rows = sorted_by(all_rows(trials), key);
  for (auto first = rows.begin(); first != rows.end();) {
    const auto last =
        std::find_if(first, rows.end(), [&](auto r) { return key(r) != key(*first); });
    visit(key(*first), Rows(first, last));
    first = last;
  }
}

/// The scores of each kind of trial, rising.
struct Ranking {
  std::vector<double> targets, nontargets;

  bool has_both_kinds() const { return !targets.empty() && !nontargets.empty(); }
};

Ranking rank(const Trials& trials, const Rows& rows);

/// How many of the rising `scores` are -inf.
std::size_t count_shut_out(const std::vector<double>& scores);

/// Calls `visit(score, targets, nontargets)` for each distinct score, rising, with the number of
/// trials of each kind that have it. No threshold can part them, so they only ever move together.
template <class Visit>
void for_each_score(const Ranking& ranking, Visit visit) {
  const auto &targets = ranking.targets, &nontargets = ranking.nontargets;
  for (std::size_t t = 0, n = 0; t < targets.size() || n < nontargets.size();) {
    const double score = std::min(t < targets.size() ? targets[t] : infinity,
                                  n < nontargets.size() ? nontargets[n] : infinity);
    const std::size_t first_t = t, first_n = n;
    while (t < targets.size() && targets[t] == score) ++t;
    while (n < nontargets.size() && nontargets[n] == score) ++n;
    visit(score, static_cast<double>(t - first_t), static_cast<double>(n - first_n));
  }
}

/// Follows the ROC as a rising threshold rejects more and more of the trials, which may be
/// weighted.
class RocWalk {
 public:
  RocWalk(double targets, double nontargets, const DetectionCost& cost = {});

  /// Moves the threshold past this many more trials of each kind.
  void reject(double targets, double nontargets);

  double miss_rate() const { return missed_ / targets_; }
  double false_accept_rate() const { return let_in_ / nontargets_; }
  /// Known once every trial is rejected.
  double eer() const { return eer_; }
  /// Known once every trial is rejected.
  double min_dcf() const { return least_cost_ / std::min(miss_weight_, false_accept_weight_); }

 private:
  double targets_, nontargets_, missed_ = 0, let_in_;
  double miss_weight_, false_accept_weight_, least_cost_, eer_ = undefined;
};

/// The whole walk over a ranking that has both kinds of trial.
RocWalk walk_roc(const Ranking& ranking, const DetectionCost& cost = {});

/// Evaluation::eer_threshold.
double equal_error_threshold(const Ranking& ranking);

/// det_curve() of a ranking.
std::vector<DetPoint> det_points(const Ranking& ranking, double resolution);

}  // namespace sayso::evaluation
