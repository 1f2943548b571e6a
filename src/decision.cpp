#include "decision.hpp"

#include <algorithm>

#include "sayso/scorers/hybrid.hpp"

namespace sayso {

void validate_rate(double rate) {
  require(rate >= 1e-9 && rate <= 0.5,
          "the false-accept rate must be from 1e-9 to 0.5; it is a fraction, so 1% is 0.01");
}

std::optional<Result> lack_of_speech(const Test& test) {
  if (test.seconds >= static_cast<float>(test.model().recipe.decision.min_test_seconds)) return {};
  Result result;
  result.reason = test.seconds > 0 ? Reason::too_little_speech : Reason::no_speech;
  result.speech_seconds = test.seconds;
  return result;
}

bool hears_speech(Test& test, Band band, std::size_t method) {
  const Recipe& recipe = test.model().recipe;
  const std::vector<Term>& terms = recipe.methods[method].terms;
  return std::all_of(terms.begin(), terms.end(), [&](const Term& term) {
    return !recipe.scorers[band][term.scorer].speech_mark ||
           test.probe(band, term.scorer).hears_speech();
  });
}

float fused_score(const Profile& profile, Test& test, Band band, std::size_t method) {
  const std::vector<Term>& terms = test.model().recipe.methods[method].terms;
  float score = 0;
  for (std::size_t t = 0; t < terms.size(); ++t) {
    const Client& client = *profile.bands[band].clients[terms[t].scorer];
    score += test.model().fitted[band][method].weights[t] *
             test.probe(band, terms[t].scorer).score(client, terms[t].normalisation);
  }
  return score;
}

Result decide(const Profile& profile, Test& test, std::size_t method_index, double rate) {
  const Band band = profile.band_for(test.band);
  const Method& method = test.model().recipe.methods[method_index];
  const FittedMethod& fitted = test.model().fitted[band][method_index];
  const Calibration& calibration = fitted.calibration;
  const auto& clients = profile.bands[band].clients;
  const Durations durations{test.seconds, profile.bands[band].seconds};
  const float threshold = calibration.threshold(rate, durations);

  Result result;
  if (!hears_speech(test, band, method_index)) return result;
  result.decision = Decision::reject;
  result.threshold = calibration.log_likelihood_ratio(threshold, durations);
  result.speech_seconds = test.seconds;
  result.narrowband = band == kNarrow;
  if (method.prefilter &&
      !(decide(profile, test, method.prefilter->method, rate).score >= fitted.prefilter_ratio)) {
    result.reason = Reason::prefilter;
    return result;
  }
  const float score = fused_score(profile, test, band, method_index);
  const float ratio = calibration.log_likelihood_ratio(score, durations);
  const auto gate_passes = [&](const Gate& gate) {
    const Client& client = *clients[gate.scorer];
    return passes_gate(test.probe(band, gate.scorer).distance(client), fitted.gate_k,
                       gate.smax(client));
  };
  if (!std::isfinite(ratio) || (method.gate && !gate_passes(*method.gate))) {
    result.reason = Reason::gate;
    // A first second of genuine speech is often far from its owner, so the gate alone ends no
    // stream.
    if (test.open && std::isfinite(ratio) && ratio > kEarlyReject) result.score = ratio;
    return result;
  }
  result.raw_score = score;
  result.score = ratio;
  result.decision = score >= threshold ? Decision::accept : Decision::reject;
  result.reason = result.accepted() ? Reason::above_threshold : Reason::below_threshold;
  return result;
}

}  // namespace sayso
