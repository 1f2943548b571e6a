#include "evaluation/bootstrap.hpp"

#include <array>
#include <cmath>
#include <random>

#include "evaluation/cllr.hpp"

namespace sayso::evaluation {
namespace {

// Every measure is made of sums over trials. Each sum is reduced to one term for a pair of
// speakers, and then weighted for this many resamples at once, in a loop that compilers vectorise.
constexpr std::size_t lanes = 32;
using Weights = std::array<float, lanes>;
using Totals = std::array<double, lanes>;

struct Pair {
  std::uint32_t claimed, impostor;
};

class Sum {
 public:
  /// The trials of one pair have to be added in a row for their terms to merge.
  void add(Pair pair, double value = 1) {
    if (terms_.empty() || terms_.back().pair.claimed != pair.claimed ||
        terms_.back().pair.impostor != pair.impostor || terms_.back().value >= largest_term) {
      terms_.push_back({pair, 0});
    }
    terms_.back().value += static_cast<float>(std::min(value, 1e30));
  }

  Totals weighted(const std::vector<Weights>& weights) const {
    Totals totals{};
    for (std::size_t first = 0; first < terms_.size(); first += block) {
      Weights part{};
      for (std::size_t i = first; i < std::min(first + block, terms_.size()); ++i) {
        const Term term = terms_[i];
        const Weights &claimed = weights[term.pair.claimed], &other = weights[term.pair.impostor];
        for (std::size_t k = 0; k < lanes; ++k) part[k] += term.value * claimed[k] * other[k];
      }
      for (std::size_t k = 0; k < lanes; ++k) totals[k] += part[k];
    }
    return totals;
  }

 private:
  // Small enough for counts to stay exact in a float.
  static constexpr float largest_term = 4096;
  static constexpr std::size_t block = 256;
  struct Term {
    Pair pair;
    float value;
  };
  std::vector<Term> terms_;
};

// The sums over the targets, or over the impostors.
struct KindSums {
  std::vector<Sum> bins;  // By rising score.
  Sum shut_out, llr_cost, wrong_decisions;
};

struct Sums {
  KindSums targets, nontargets;
  Sum clients, client_eers;
};

struct KindTotals {
  std::vector<Totals> bins;
  Totals trials{}, cllr{}, error_rate{};
};

// The ROC turns only at target scores, so bins at and between them keep all of it. Of more than
// `most` targets, quantiles stand in: closest among the lowest scores, where the errors are made.
std::vector<double> bin_edges(const std::vector<double>& targets) {
  constexpr std::size_t most = 2048;
  std::vector<double> edges;
  if (targets.size() <= most) {
    edges = targets;
  } else {
    for (std::size_t i = 0; i < most; ++i) {
      edges.push_back(targets[(targets.size() - 1) * i * i / ((most - 1) * (most - 1))]);
    }
  }
  edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  return edges;
}

// 2i + 1 for a score at edge i, and 2i just below it. Bisects without a branch to mispredict.
std::size_t bin_of(const std::vector<double>& edges, double score) {
  std::size_t edge = 0;
  for (std::size_t span = edges.size(); span > 1; span -= span / 2) {
    edge += edges[edge + span / 2] <= score ? span / 2 : 0;
  }
  return 2 * edge + (score >= edges[edge]) + (score > edges[edge]);
}

struct Trial {
  double score;
  Pair pair;
  bool is_target, is_wrong;
};

void add(const Trial& trial, const std::vector<double>& edges, KindSums& sums) {
  sums.bins[bin_of(edges, trial.score)].add(trial.pair);
  if (trial.score == -infinity) {
    sums.shut_out.add(trial.pair);
  } else {
    sums.llr_cost.add(trial.pair, llr_cost(trial.score, trial.is_target));
  }
  if (trial.is_wrong) sums.wrong_decisions.add(trial.pair);
}

Sums collect(const Trials& trials, const Ranking& ranking, const Speakers& speakers,
             const std::vector<ClientMetrics>& clients) {
  const std::vector<double> edges = bin_edges(ranking.targets);
  Sums sums;
  sums.targets.bins.resize(2 * edges.size() + 1);
  sums.nontargets.bins.resize(2 * edges.size() + 1);

  // Sorted by one speaker and then the other, the trials of each pair lie together.
  Rows rows = sorted_by(all_rows(trials), [&](auto row) { return speakers.claimed[row]; });
  rows = sorted_by(rows, [&](auto row) { return speakers.impostor[row]; });
  // They lie scattered in memory; fetched in a loop of their own, the cache misses overlap.
  constexpr std::size_t batch_size = 1024;
  std::vector<Trial> batch;
  for (std::size_t first = 0; first < rows.size(); first += batch_size) {
    batch.resize(std::min(batch_size, rows.size() - first));
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::uint32_t row = rows[first + i];
      const bool is_target = trials.is_target[row];
      const Pair pair{speakers.claimed[row], speakers.impostor[row]};
      const bool is_wrong = trials.accepted && (trials.accepted[row] != 0) != is_target;
      batch[i] = {trials.scores[row], pair, is_target, is_wrong};
    }
    for (const Trial& t : batch) add(t, edges, t.is_target ? sums.targets : sums.nontargets);
  }

  std::vector<std::uint32_t> owners(clients.back().client + 1);
  for (std::size_t row = 0; row < trials.count; ++row) {
    owners[client_of(trials, row)] = speakers.claimed[row];
  }
  for (const ClientMetrics& client : clients) {
    if (std::isnan(client.eer)) continue;
    sums.clients.add({owners[client.client], speakers.count});
    sums.client_eers.add({owners[client.client], speakers.count}, client.eer);
  }
  return sums;
}

// How often each speaker is drawn, and a last row of ones for Speakers::impostor's "nobody".
std::vector<Weights> draw(std::uint32_t speakers, std::mt19937_64& random) {
  std::vector<Weights> weights(speakers + 1, Weights{});
  weights.back().fill(1);
  for (std::size_t k = 0; k < lanes; ++k) {
    // The standard fixes the engine's output but not its distributions'. The bias is below 2^-38.
    for (std::uint32_t i = 0; i < speakers; ++i) ++weights[random() % speakers][k];
  }
  return weights;
}

KindTotals weigh(const KindSums& sums, const std::vector<Weights>& weights) {
  KindTotals totals;
  totals.bins.reserve(sums.bins.size());
  for (const Sum& bin : sums.bins) {
    totals.bins.push_back(bin.weighted(weights));
    for (std::size_t k = 0; k < lanes; ++k) totals.trials[k] += totals.bins.back()[k];
  }
  const Totals shut_out = sums.shut_out.weighted(weights), cost = sums.llr_cost.weighted(weights);
  const Totals wrong = sums.wrong_decisions.weighted(weights);
  for (std::size_t k = 0; k < lanes; ++k) {
    totals.cllr[k] = ratio(cost[k], totals.trials[k] - shut_out[k]);
    totals.error_rate[k] = ratio(wrong[k], totals.trials[k]);
  }
  return totals;
}

// Percentiles, interpolated, of the resamples in which the measure is defined.
void set_interval(Estimate& estimate, std::vector<double> values, double confidence) {
  const auto is_undefined = [](double value) { return !std::isfinite(value); };
  values.erase(std::remove_if(values.begin(), values.end(), is_undefined), values.end());
  if (values.empty() || is_undefined(estimate.value)) return;
  std::sort(values.begin(), values.end());
  const auto quantile = [&](double share) {
    const double position = share * (values.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    const double above = values[std::min(below + 1, values.size() - 1)];
    return values[below] + (above - values[below]) * (position - below);
  };
  estimate.low = quantile((1 - confidence) / 2);
  estimate.high = quantile((1 + confidence) / 2);
}

}  // namespace

void add_intervals(const Trials& trials, const Ranking& ranking, const Speakers& speakers,
                   const EvaluationOptions& options, Evaluation& result) {
  const Sums sums = collect(trials, ranking, speakers, result.clients);
  std::mt19937_64 random(options.seed);
  std::vector<double> eer, mean_client_eer, min_dcf, costs, false_accepts, false_rejects;
  for (std::size_t left = options.resamples; left > 0; left -= std::min(left, lanes)) {
    const std::vector<Weights> weights = draw(speakers.count, random);
    const KindTotals targets = weigh(sums.targets, weights);
    const KindTotals nontargets = weigh(sums.nontargets, weights);
    const Totals clients = sums.clients.weighted(weights);
    const Totals client_eers = sums.client_eers.weighted(weights);
    for (std::size_t k = 0; k < std::min(left, lanes); ++k) {
      mean_client_eer.push_back(ratio(client_eers[k], clients[k]));
      costs.push_back((targets.cllr[k] + nontargets.cllr[k]) / 2);
      false_accepts.push_back(nontargets.error_rate[k]);
      false_rejects.push_back(targets.error_rate[k]);
      if (targets.trials[k] == 0 || nontargets.trials[k] == 0) continue;
      RocWalk walk(targets.trials[k], nontargets.trials[k], options.cost);
      for (std::size_t bin = 0; bin < targets.bins.size(); ++bin) {
        walk.reject(targets.bins[bin][k], nontargets.bins[bin][k]);
      }
      eer.push_back(walk.eer());
      min_dcf.push_back(walk.min_dcf());
    }
  }
  set_interval(result.eer, eer, options.confidence);
  set_interval(result.mean_client_eer, mean_client_eer, options.confidence);
  set_interval(result.min_dcf, min_dcf, options.confidence);
  set_interval(result.cllr, costs, options.confidence);
  set_interval(result.false_accept_rate, false_accepts, options.confidence);
  set_interval(result.false_reject_rate, false_rejects, options.confidence);
}

}  // namespace sayso::evaluation
