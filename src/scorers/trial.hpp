// The two sides of a trial under one scorer, each with what it knows of the background speakers.
#pragma once

#include <optional>

#include "sayso/scorers/cohort.hpp"
#include "scorers/scorer.hpp"

namespace sayso {

enum class Normalisation { none, cohort_mean, cohort_min, adaptive, adaptive_test };

/// The client's own largest distance, measured both ways; zero where no method needs it.
struct Smax {
  float published = 0;
  float cross_validated = 0;
};

/// The cross-validated Smax of a single piece, which leaves nothing to hold out.
constexpr float kOpenGate = 1e9F;

/// What a voiceprint stores for one scorer.
struct Enrolled {
  Matrix statistics;
  Smax smax;
  /// The mean cosine of the client's held-out pieces with the rest; zero where it is not needed.
  float consistency = 0;
};

/// From the evidence of each piece of the client's speech.
Enrolled enroll_pieces(const Scorer& scorer, const std::vector<const Matrix*>& pieces);

struct Client {
  /// A background speaker named `identity` is the client, and so is kept out of the cohort.
  Client(const Scorer& scorer, const Enrolled& enrolled, const std::string& identity);

  std::unique_ptr<const Reference> reference;
  Smax smax;
  /// What the client's cosines are multiplied by in a score. Speech that is unusually consistent,
  /// as when a few words are repeated, is also unusually like strangers who say the same words.
  float damping = 1;
  std::vector<std::size_t> cohort;
  CohortMoments moments;
};

/// Test speech. It measures each background speaker at most once, however many clients it meets.
class Probe {
 public:
  Probe(const Scorer& scorer, Matrix evidence);

  bool hears_speech() const { return hears_speech_; }
  const Matrix& points() const { return points_; }
  float distance(const Client& client) const { return client.reference->distance(points_); }
  /// The normalised distance, negated so that higher is more alike.
  float score(const Client& client, Normalisation normalisation);
  CohortMoments moments();

 private:
  const Scorer* scorer_;
  bool hears_speech_;
  Matrix points_;
  std::vector<float> background_;  // NaN until measured.
  std::optional<CohortMoments> moments_;
};

}  // namespace sayso
