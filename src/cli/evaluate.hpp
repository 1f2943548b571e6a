// sayso evaluate: error rates of score files.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sayso::cli {

struct EvaluateArguments {
  /// SCORES...: score files as `sayso score` writes them, one for each system to compare.
  std::vector<std::string> scores;
  /// --trials FILE: a Kaldi or VoxCeleb trial list, with the labels for `enroll test score` files.
  std::string trials;
  /// --thresholds-from FILE...: run the open test, with equal-error thresholds set on these score
  /// files, one for each of SCORES.
  std::vector<std::string> thresholds_from;
  /// --pooled-threshold: in the open test, one threshold for all voiceprints instead of one each.
  bool pooled_threshold = false;
  /// --p-target P: the prior probability of a target trial, for minDCF.
  double p_target = 0.01;
  /// --c-miss COST: the cost of a false reject, for minDCF.
  double c_miss = 1;
  /// --c-fa COST: the cost of a false accept, for minDCF.
  double c_fa = 1;
  /// --resamples N: how often speakers are resampled for the confidence intervals; 0 for none.
  int resamples = 1000;
  /// --confidence LEVEL: the level of the confidence intervals.
  double confidence = 0.95;
  /// --seed N: the seed of the resampling.
  std::uint64_t seed = 1;
  /// --report OUT.html: also write a self-contained page with plots.
  std::string report;
  /// --json: print JSON instead of tables.
  bool json = false;
};

/// Prints the results and returns the exit code, 0. Throws Error.
int run_evaluate(const EvaluateArguments& arguments);

}  // namespace sayso::cli
