/// @file
/// From a method's own score to a log-likelihood ratio, and from a false-accept rate to a
/// threshold.
#pragma once

#include <array>
#include <cmath>
#include <vector>

namespace sayso {

/// How much speech a trial rests on.
struct Durations {
  float test_seconds = 1;        ///< Of the test.
  float enrollment_seconds = 1;  ///< Of the voiceprint.
};

/// A value that varies with the durations: c0 + c1 / sqrt(test) + c2 / sqrt(enrollment).
struct DurationTrend {
  std::array<float, 3> coefficients{};  ///< c0, c1 and c2.

  /// What the coefficients multiply.
  static std::array<float, 3> terms(Durations d) {
    return {1, 1 / std::sqrt(d.test_seconds), 1 / std::sqrt(d.enrollment_seconds)};
  }
  /// The value at `d`.
  float at(Durations d) const {
    const std::array<float, 3> t = terms(d);
    return coefficients[0] + coefficients[1] * t[1] + coefficients[2] * t[2];
  }
};

/// What training learnt of one method's scores in one band.
struct Calibration {
  /// The false-accept rates at which `tail` is given: 10^(-i / 2) for i from 1 to this.
  static constexpr std::size_t kTailPoints = 12;

  DurationTrend slope;     ///< The log-likelihood ratio is slope * score + offset.
  DurationTrend offset;    ///< See `slope`.
  DurationTrend location;  ///< Where impostors' scores lie.
  DurationTrend spread;    ///< How widely they spread.
  /// The thresholds, in spreads above the location. Between them, and past either end, the
  /// threshold is linear in the logarithm of the rate.
  std::array<float, kTailPoints> tail{};

  /// The natural log of how much likelier `score` is from the client than from an impostor.
  float log_likelihood_ratio(float score, Durations durations) const;
  /// The score that impostors pass at no more than `rate`, which is above 0 and below 1.
  float threshold(double rate, Durations durations) const;
};

/// A scored trial whose truth is known.
struct CalibrationTrial {
  float score = 0;      ///< Finite; higher is more alike.
  Durations durations;  ///< Of its speech.
  /// For an impostor: which set of speakers on like equipment both belong to, numbered from zero.
  std::size_t group = 0;
};

/// Trials, and what is known of them.
struct CalibrationData {
  std::vector<CalibrationTrial> targets;    ///< The client spoke.
  std::vector<CalibrationTrial> impostors;  ///< Somebody else spoke.
  /// The pairs of different speakers in each group. Trials of one pair say little more than one of
  /// them does, so this bounds the rates that the data can show.
  std::vector<std::size_t> speaker_pairs;
};

/// Fits a calibration whose false-accept rate holds in each group down to 1%. Lower rates hold on
/// average over the groups, and are at most three times as high in any. Below the rates that the
/// data can show, the tail is continued as an exponential, which falls more slowly than scores'
/// tails do. With `by_duration` false, the log-likelihood ratio is one rising line for all
/// durations.
Calibration calibrate(const CalibrationData& data, bool by_duration = true);

/// Refits `base` to a few speakers: its trends are kept, shifted and scaled, and no threshold falls
/// below what the new impostors call for or below what it was.
Calibration recalibrate(const Calibration& base, const CalibrationData& data);

}  // namespace sayso
