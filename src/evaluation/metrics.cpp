#include "sayso/evaluation/metrics.hpp"

#include <cmath>

#include "evaluation/bootstrap.hpp"
#include "evaluation/cllr.hpp"
#include "sayso/error.hpp"

namespace sayso {
namespace {

using namespace evaluation;

void check_options(const EvaluationOptions& options) {
  const DetectionCost& cost = options.cost;
  require(cost.target_prior > 0 && cost.target_prior < 1,
          "the target prior must be between 0 and 1");
  require(cost.miss > 0 && cost.miss < infinity && cost.false_accept > 0 &&
              cost.false_accept < infinity,
          "the costs of a miss and of a false accept must be positive");
  require(options.resamples >= 0 && options.resamples <= 100'000,
          "the number of resamples must be from 0 to 100,000");
  require(options.confidence > 0 && options.confidence < 1,
          "the confidence level must be between 0 and 1, such as 0.95");
}

// The share of the targets, or of the impostors, among `rows` that were decided wrongly.
double error_rate(const Trials& trials, const Rows& rows, bool of_targets) {
  if (!trials.accepted) return undefined;
  std::size_t wrong = 0, all = 0;
  for (const std::uint32_t row : rows) {
    if ((trials.is_target[row] != 0) != of_targets) continue;
    ++all;
    wrong += (trials.accepted[row] != 0) != of_targets;
  }
  return ratio(wrong, all);
}

ClientMetrics measure_client(const Trials& trials, std::uint32_t client, const Rows& rows) {
  const Ranking ranking = rank(trials, rows);
  ClientMetrics metrics{client, ranking.targets.size(), ranking.nontargets.size()};
  if (ranking.has_both_kinds()) {
    metrics.eer = walk_roc(ranking).eer();
    metrics.eer_threshold = equal_error_threshold(ranking);
  }
  metrics.false_accept_rate = error_rate(trials, rows, false);
  metrics.false_reject_rate = error_rate(trials, rows, true);
  return metrics;
}

double mean_eer(const std::vector<ClientMetrics>& clients) {
  double sum = 0, count = 0;
  for (const ClientMetrics& client : clients) {
    if (std::isnan(client.eer)) continue;
    sum += client.eer;
    ++count;
  }
  return ratio(sum, count);
}

}  // namespace

Evaluation evaluate(const Trials& trials, const EvaluationOptions& options) {
  check_options(options);
  check(trials);
  const Rows rows = all_rows(trials);
  const Ranking ranking = rank(trials, rows);
  const RocWalk roc = walk_roc(ranking, options.cost);

  Evaluation result;
  result.targets = ranking.targets.size();
  result.nontargets = ranking.nontargets.size();
  result.shut_out_targets = count_shut_out(ranking.targets);
  result.shut_out_nontargets = count_shut_out(ranking.nontargets);
  result.eer.value = roc.eer();
  result.eer_threshold = equal_error_threshold(ranking);
  result.min_dcf.value = roc.min_dcf();
  result.cllr.value = cllr(ranking);
  result.min_cllr = min_cllr(ranking);
  result.false_accept_rate.value = error_rate(trials, rows, false);
  result.false_reject_rate.value = error_rate(trials, rows, true);
  for_each_client(trials, [&](std::uint32_t client, const Rows& own) {
    result.clients.push_back(measure_client(trials, client, own));
  });
  result.mean_client_eer.value = mean_eer(result.clients);

  const Speakers speakers = find_speakers(trials);
  result.speakers = speakers.count;
  if (options.resamples > 0 && speakers.count > 1) {
    add_intervals(trials, ranking, speakers, options, result);
  }
  return result;
}

std::vector<DetPoint> det_curve(const Trials& trials, double resolution) {
  require(resolution >= 0 && resolution < 1, "the resolution must be from 0 to below 1");
  check(trials);
  return det_points(rank(trials, all_rows(trials)), resolution);
}

}  // namespace sayso
