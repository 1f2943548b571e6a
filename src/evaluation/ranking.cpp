#include "evaluation/ranking.hpp"

#include <cmath>
#include <string>
#include <utility>

#include "sayso/error.hpp"

namespace sayso::evaluation {

void check(const Trials& trials) {
  require(trials.count > 0, "there are no trials");
  require(trials.scores && trials.is_target, "trials need scores and labels", Status::null_pointer);
  require(trials.count <= Trials::max_count, "more than 2,000 million trials",
          Status::limit_exceeded);
  std::size_t targets = 0;
  for (std::size_t row = 0; row < trials.count; ++row) {
    if (!(trials.scores[row] < infinity)) {
      throw Error(Status::invalid_argument,
                  "the score at index " + std::to_string(row) + " is NaN or +inf");
    }
    targets += trials.is_target[row] != 0;
  }
  require(targets > 0, "there are no target trials");
  require(targets < trials.count, "there are no nontarget trials");
  for (const std::uint32_t* indices : {trials.clients, trials.recordings, trials.speakers}) {
    require(!indices || *std::max_element(indices, indices + trials.count) <= Trials::max_index,
            "a client, recording or speaker index is above 50 million", Status::limit_exceeded);
  }
}

Rows all_rows(const Trials& trials) {
  Rows rows(trials.count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

Ranking rank(const Trials& trials, const Rows& rows) {
  Ranking ranking;
  ranking.nontargets.reserve(rows.size());
  for (const std::uint32_t row : rows) {
    (trials.is_target[row] ? ranking.targets : ranking.nontargets).push_back(trials.scores[row]);
  }
  std::sort(ranking.targets.begin(), ranking.targets.end());
  std::sort(ranking.nontargets.begin(), ranking.nontargets.end());
  return ranking;
}

std::size_t count_shut_out(const std::vector<double>& scores) {
  return std::upper_bound(scores.begin(), scores.end(), -infinity) - scores.begin();
}

RocWalk::RocWalk(double targets, double nontargets, const DetectionCost& cost)
    : targets_(targets),
      nontargets_(nontargets),
      let_in_(nontargets),
      miss_weight_(cost.miss * cost.target_prior),
      false_accept_weight_(cost.false_accept * (1 - cost.target_prior)),
      least_cost_(std::min(miss_weight_, false_accept_weight_)) {}

void RocWalk::reject(double targets, double nontargets) {
  const double miss_before = miss_rate(), gap_before = false_accept_rate() - miss_before;
  missed_ += targets;
  let_in_ -= nontargets;
  const double miss = miss_rate(), false_accept = false_accept_rate(), gap = false_accept - miss;
  if (gap_before > 0 && gap <= 0) {
    eer_ = miss_before + (miss - miss_before) * gap_before / (gap_before - gap);
  }
  least_cost_ = std::min(least_cost_, miss_weight_ * miss + false_accept_weight_ * false_accept);
}

RocWalk walk_roc(const Ranking& ranking, const DetectionCost& cost) {
  RocWalk walk(ranking.targets.size(), ranking.nontargets.size(), cost);
  for_each_score(ranking, [&](double, double t, double n) { walk.reject(t, n); });
  return walk;
}

double equal_error_threshold(const Ranking& ranking) {
  // Both rates are scaled by targets * nontargets: whole numbers, so that a draw is seen as one.
  const double targets = ranking.targets.size(), nontargets = ranking.nontargets.size();
  double miss = 0, false_accept = targets * nontargets;
  double below = -infinity, threshold = infinity;  // Stays +inf only if all are shut out.
  std::pair best(infinity, infinity);
  for_each_score(ranking, [&](double score, double t, double n) {
    const std::pair errors(std::abs(false_accept - miss), false_accept + miss);
    if (score > -infinity && errors < best) {
      best = errors;
      threshold = below / 2 + score / 2;
      if (below > -infinity && threshold <= below) threshold = score;  // Neighbouring doubles.
    }
    miss += t * nontargets;
    false_accept -= n * targets;
    below = score;
  });
  return threshold;
}

std::vector<DetPoint> det_points(const Ranking& ranking, double resolution) {
  const auto moved = [&](double from, double to) {
    return std::abs(to - from) > resolution * std::min(from, 1 - from);
  };
  std::vector<DetPoint> points;
  RocWalk walk(ranking.targets.size(), ranking.nontargets.size());
  DetPoint previous{};
  for_each_score(ranking, [&](double score, double t, double n) {
    const DetPoint point{score, walk.false_accept_rate(), walk.miss_rate()};
    if (points.empty() || moved(points.back().false_accept_rate, point.false_accept_rate) ||
        moved(points.back().false_reject_rate, point.false_reject_rate)) {
      // With the point before it, a corner stays a corner.
      if (!points.empty() && points.back().threshold < previous.threshold) {
        points.push_back(previous);
      }
      points.push_back(point);
    }
    previous = point;
    walk.reject(t, n);
  });
  points.push_back({infinity, 0, 1});
  return points;
}

}  // namespace sayso::evaluation
