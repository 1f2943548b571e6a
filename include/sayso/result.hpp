/// @file
/// What a verification asks, and what it answers.
#pragma once

#include <limits>
#include <string>

namespace sayso {

/// How to decide.
struct VerifyOptions {
  /// The share of impostors that may be accepted, from 1e-9 to 0.5.
  double false_accept_rate = 0.01;
  /// One of the Model's methods; empty for its default.
  std::string method;
};

/// The answer. Only `accept` says that the speaker is who they claim to be.
enum class Decision {
  insufficient = 0,  ///< Not enough speech to say, or not yet.
  accept = 1,        ///< It is the same person, at the rate asked for.
  reject = 2,        ///< It is not, or not surely enough.
};

/// Why.
enum class Reason {
  no_speech = 0,          ///< Nobody spoke.
  too_little_speech = 1,  ///< Less speech than the Model decides on.
  undecided = 2,          ///< The stream is open, and more speech may settle it.
  above_threshold = 3,    ///< The score reaches the threshold.
  below_threshold = 4,    ///< The score is short of the threshold.
  gate = 5,               ///< The sound is too far from the voiceprint, whatever the score.
  prefilter = 6,          ///< A cheaper method has ruled the speaker out.
  empty_gallery = 7,      ///< There is nobody to compare with.
};

/// The enumerator's name; "unknown" for any other value.
const char* decision_name(Decision decision) noexcept;
/// The enumerator's name; "unknown" for any other value.
const char* reason_name(Reason reason) noexcept;

/// The outcome of one trial.
struct Result {
  Decision decision = Decision::insufficient;  ///< The answer.
  Reason reason = Reason::no_speech;           ///< Why.
  /// The natural log of how much likelier the speech is from this person than from another.
  /// Minus infinity if it was not scored, or was stopped by the gate or the prefilter.
  float score = -std::numeric_limits<float>::infinity();
  /// The score that an accept needed, for this rate and this much speech.
  float threshold = std::numeric_limits<float>::infinity();
  /// The method's own score, before calibration. Distances are negated.
  float raw_score = -std::numeric_limits<float>::infinity();
  float speech_seconds = 0;  ///< How much speech was used.
  bool narrowband = false;   ///< Whether only the telephone band was compared.
  bool final = false;        ///< Whether further audio can no longer change it.

  /// Whether the decision is `accept`.
  bool accepted() const { return decision == Decision::accept; }
};

}  // namespace sayso
