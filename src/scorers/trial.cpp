#include "scorers/trial.hpp"

#include <cmath>
#include <numeric>

#include "sayso/scorers/hybrid.hpp"

namespace sayso {

Enrolled enroll_pieces(const Scorer& scorer, const std::vector<const Matrix*>& pieces) {
  const std::size_t folds = std::min<std::size_t>(5, pieces.size());
  // Folds are runs of pieces, since neighbours tend to be the same words or the same recording.
  const auto fold_of = [&](std::size_t piece) { return piece * folds / pieces.size(); };
  const auto fit_without = [&](std::size_t fold) {
    Matrix evidence;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      if (fold_of(i) != fold) scorer.merge(evidence, *pieces[i]);
    }
    return scorer.fit(std::move(evidence));
  };
  Enrolled enrolled{fit_without(folds), {}};
  std::vector<float> distances(pieces.size());
  if (scorer.settings().uses.published_gate) {
    const auto reference = scorer.reference(enrolled.statistics);
    for (std::size_t i = 0; i < pieces.size(); ++i)
      distances[i] = reference->distance(scorer.probe(*pieces[i]));
    enrolled.smax.published = smax(distances);
  }
  const bool gated = scorer.settings().uses.cross_validated_gate;
  const bool damped = scorer.settings().max_consistency < 1;
  if (gated) enrolled.smax.cross_validated = kOpenGate;
  if (folds == 1 || !(gated || damped)) return enrolled;
  std::unique_ptr<const Reference> reference;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i == 0 || fold_of(i) != fold_of(i - 1))
      reference = scorer.reference(fit_without(fold_of(i)));
    distances[i] = reference->distance(scorer.probe(*pieces[i]));
  }
  if (gated) enrolled.smax.cross_validated = smax(distances);
  if (damped) {
    enrolled.consistency = 1 - std::accumulate(distances.begin(), distances.end(), 0.0F) /
                                   static_cast<float>(distances.size());
  }
  return enrolled;
}

Client::Client(const Scorer& scorer, const Enrolled& enrolled, const std::string& identity)
    : reference(scorer.reference(enrolled.statistics)), smax(enrolled.smax) {
  const ScorerSettings& settings = scorer.settings();
  if (enrolled.consistency > settings.max_consistency)
    damping = static_cast<float>(settings.max_consistency) / enrolled.consistency;
  if (!settings.uses.cohort && !settings.uses.adaptive) return;
  std::vector<float> distances = reference->background_distances();
  for (std::size_t i = 0; !identity.empty() && i < distances.size(); ++i) {
    if (scorer.background()[i] == identity) distances[i] = std::numeric_limits<float>::infinity();
  }
  if (settings.uses.cohort) cohort = select_cohort(distances, settings.cohort_size);
  if (settings.uses.adaptive)
    moments = nearest_moments(std::move(distances), settings.adaptive_top);
}

Probe::Probe(const Scorer& scorer, Matrix evidence)
    : scorer_(&scorer),
      hears_speech_(scorer.hears_speech(evidence)),
      points_(scorer.probe(std::move(evidence))),
      background_(scorer.background().size(), std::numeric_limits<float>::quiet_NaN()) {}

CohortMoments Probe::moments() {
  if (!moments_) {
    scorer_->to_background(points_, 0, background_.size(), background_.data());
    moments_ = nearest_moments(background_, scorer_->settings().adaptive_top);
  }
  return *moments_;
}

float Probe::score(const Client& client, Normalisation normalisation) {
  float distance = this->distance(client);
  if (client.damping < 1) distance = 1 - client.damping * (1 - distance);
  if (normalisation == Normalisation::none) return -distance;
  if (normalisation == Normalisation::adaptive) {
    return -adaptive_normalised(distance, client.moments, moments());
  }
  if (normalisation == Normalisation::adaptive_test) return -moments().standard_score(distance);
  std::vector<float> cohort;
  for (const std::size_t member : client.cohort) {
    if (std::isnan(background_[member]))
      scorer_->to_background(points_, member, 1, &background_[member]);
    cohort.push_back(background_[member]);
  }
  const bool mean = normalisation == Normalisation::cohort_mean;
  return -cohort_normalised(distance, cohort, mean ? CohortStatistic::mean : CohortStatistic::min);
}

}  // namespace sayso
