#include <cstring>

#include "sayso/fusion/fusion.hpp"
#include "sayso/scorers/hybrid.hpp"
#include "training/trials.hpp"

namespace sayso {
namespace {

struct Rows {
  std::vector<std::size_t> targets, impostors;
};

// Two parts of one recording are far more alike than two visits are, so such trials count only if
// few speakers came twice.
Rows choose_rows(const TrialTable& table) {
  const bool across_only = table.speakers_with_sessions >= 6;
  Rows rows;
  for (std::size_t r = 0; r < table.trials.size(); ++r) {
    const TrialTable::Trial& trial = table.trials[r];
    if (!trial.target) rows.impostors.push_back(r);
    if (trial.target && (trial.across_sessions || !across_only)) rows.targets.push_back(r);
  }
  require(
      rows.targets.size() >= 8 && rows.impostors.size() >= 24,
      "there is too little speech to calibrate on: give 10 s or more of each of 8 or more speakers",
      Status::too_little_speech);
  return rows;
}

Matrix terms_of(const TrialTable& table, const std::vector<std::size_t>& rows,
                const Method& method) {
  Matrix scores(rows.size(), method.terms.size());
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t t = 0; t < method.terms.size(); ++t)
      scores[r][t] = table.values[rows[r]][TrialTable::column(method.terms[t])];
  }
  return scores;
}

std::vector<CalibrationTrial> fused(const TrialTable& table, const std::vector<std::size_t>& rows,
                                    const Method& method, const FittedMethod& fitted) {
  const Matrix scores =
      multiply(terms_of(table, rows, method), {fitted.weights.data(), method.terms.size(), 1, 1});
  std::vector<CalibrationTrial> trials;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    trials.push_back({scores[r][0], table.trials[rows[r]].durations, table.trials[rows[r]].group});
  }
  return trials;
}

std::vector<float> fusion_weights(const TrialTable& table, const Rows& rows, const Method& method) {
  if (method.terms.size() == 1) return {1};
  const Matrix impostors = terms_of(table, rows.impostors, method);
  if (method.fusion == Fusion::equal_variance) return equal_variance_weights(impostors);
  return logistic_weights(terms_of(table, rows.targets, method), impostors);
}

float gate_coefficient(const TrialTable& table, const Rows& rows, const Gate& gate) {
  if (gate.k > 0) return static_cast<float>(gate.k);
  std::vector<float> ratios;
  for (const std::size_t row : rows.targets) {
    const float ratio = table.values[row][TrialTable::column(gate)];
    if (ratio > 1e3F / kOpenGate) ratios.push_back(ratio);
  }
  // The paper's K, if nobody had enough speech to measure one.
  return ratios.empty() ? 1.1F
                        : std::max(1.1F, percentile(std::move(ratios), 1 - gate.genuine_loss));
}

}  // namespace

Matrix fit_methods(const Workshop& shop, const TrialTable& table,
                   const std::vector<FittedMethod>* base) {
  const std::vector<Method>& methods = shop.recipe().methods;
  const Rows rows = choose_rows(table);
  std::vector<FittedMethod> all =
      base != nullptr ? *base : std::vector<FittedMethod>(methods.size());
  shop.workers.run("Calibrating", methods.size(), [&](std::size_t m) {
    const Method& method = methods[m];
    FittedMethod& fitted = all[m];
    if (base == nullptr) {
      std::copy_n(fusion_weights(table, rows, method).begin(), method.terms.size(),
                  fitted.weights.begin());
      if (method.gate) fitted.gate_k = gate_coefficient(table, rows, *method.gate);
    }
    const CalibrationData data{fused(table, rows.targets, method, fitted),
                               fused(table, rows.impostors, method, fitted), table.speaker_pairs};
    fitted.calibration = base != nullptr
                             ? recalibrate(fitted.calibration, data)
                             : calibrate(data, shop.recipe().training.ratio_by_duration);
  });
  for (std::size_t m = 0; m < methods.size(); ++m) {
    if (!methods[m].prefilter) continue;
    const std::size_t cheap = methods[m].prefilter->method;
    std::vector<float> ratios;
    for (const CalibrationTrial& trial : fused(table, rows.targets, methods[cheap], all[cheap])) {
      ratios.push_back(all[cheap].calibration.log_likelihood_ratio(trial.score, trial.durations));
    }
    all[m].prefilter_ratio =
        std::min(0.0F, percentile(std::move(ratios), methods[m].prefilter->genuine_loss));
  }
  Matrix stored(all.size(), FittedMethod::kFloats);
  std::memcpy(stored.data(), all.data(), all.size() * sizeof(FittedMethod));
  return stored;
}

}  // namespace sayso
