/// @file
/// The error rates of one system. Rates are fractions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sayso/evaluation/trials.hpp"

namespace sayso {

/// The application that minDCF stands for.
struct DetectionCost {
  double target_prior = 0.01;  ///< P_target, in (0, 1).
  double miss = 1;             ///< C_miss, the cost of a false reject; positive.
  double false_accept = 1;     ///< C_fa; positive.
};

/// Settings of evaluate().
struct EvaluationOptions {
  DetectionCost cost;        ///< For minDCF.
  int resamples = 1000;      ///< Draws of speakers for the intervals, 0 (none) to 100,000.
  double confidence = 0.95;  ///< The level of the intervals, in (0, 1).
  std::uint64_t seed = 1;    ///< The same seed gives the same draws on every platform.
};

/// A measure and its confidence interval; each part is NaN where the trials do not determine it.
struct Estimate {
  double value = undefined;  ///< Over the trials as they are.
  double low = undefined;    ///< The lower percentile over resampled speakers.
  double high = undefined;   ///< The upper percentile.
};

/// The errors of one client.
struct ClientMetrics {
  std::uint32_t client = 0;              ///< Its index in Trials::clients.
  std::size_t targets = 0;               ///< Its target trials.
  std::size_t nontargets = 0;            ///< Its impostor trials.
  double eer = undefined;                ///< NaN unless it has both kinds.
  double eer_threshold = undefined;      ///< See Evaluation::eer_threshold.
  double false_accept_rate = undefined;  ///< Of the decisions.
  double false_reject_rate = undefined;  ///< Of the decisions.
};

/// The measures of one system.
struct Evaluation {
  std::size_t targets = 0;              ///< Target trials.
  std::size_t nontargets = 0;           ///< Impostor trials.
  std::size_t shut_out_targets = 0;     ///< Target trials that score -inf.
  std::size_t shut_out_nontargets = 0;  ///< Impostor trials that score -inf.
  std::size_t speakers = 0;             ///< The people among the clients, as resampled.

  /// Where the ROC crosses P_miss = P_fa. Equal scores, -inf too, form one straight segment.
  Estimate eer;
  /// The threshold whose two rates are closest, midway between two scores; -inf if that is below
  /// every finite score. A trial passes if its score is finite and at least this.
  double eer_threshold = undefined;
  /// The mean EER of the clients that have both kinds of trial, each at its own threshold.
  Estimate mean_client_eer;
  /// The least C_miss P_target P_miss + C_fa (1 - P_target) P_fa, over that of the better of
  /// accepting and rejecting everyone.
  Estimate min_dcf;
  /// In bits, with the finite scores s as natural log-likelihood ratios: half of the targets' mean
  /// log2(1 + e^-s) plus the impostors' mean log2(1 + e^s).
  Estimate cllr;
  /// Cllr after the best order-preserving calibration, found by pooling adjacent violators.
  double min_cllr = undefined;
  Estimate false_accept_rate;  ///< The share of impostor trials that Trials::accepted accepts.
  Estimate false_reject_rate;  ///< The share of target trials that it does not.

  std::vector<ClientMetrics> clients;  ///< Those that have trials, by rising index.
};

/// Measures a system. Intervals need two speakers or more.
Evaluation evaluate(const Trials& trials, const EvaluationOptions& options = {});

/// The errors at one threshold.
struct DetPoint {
  double threshold;          ///< The lowest score that is accepted; +inf for none.
  double false_accept_rate;  ///< P_fa.
  double false_reject_rate;  ///< P_miss.
};

/// The detection error trade-off, from accepting everyone to accepting no one: a point for each
/// distinct score, and a last one. With a `resolution` in (0, 1), points are left out until either
/// rate has moved by that share of its distance from 0 or 1.
std::vector<DetPoint> det_curve(const Trials& trials, double resolution = 0);

}  // namespace sayso
