/// @file
/// What every measure of a verification system takes: its scored trials.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace sayso {

/// The value of a measure that the trials do not determine: NaN.
inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

/// Scored trials, as parallel arrays of `count` entries that the caller owns.
///
/// Indices are arbitrary, but memory is taken for every index up to the highest. Functions that
/// take Trials throw `null_pointer` without scores or labels, `invalid_argument` for a score of NaN
/// or +inf or without both kinds of trial, and `limit_exceeded` past the limits below.
struct Trials {
  static constexpr std::size_t max_count = 2'000'000'000;  ///< The most trials.
  static constexpr std::uint32_t max_index = 50'000'000;   ///< The highest index.

  std::size_t count = 0;  ///< The number of trials.
  /// Higher means more alike. -inf is a trial that was shut out, by a gate or for want of speech.
  const double* scores = nullptr;
  /// Non-zero where the claim is true.
  const std::uint8_t* is_target = nullptr;
  /// The index of the claimed voiceprint. Null: all trials have the same.
  const std::uint32_t* clients = nullptr;
  /// Non-zero where the system accepted the claim. Null: no decisions are known.
  const std::uint8_t* accepted = nullptr;
  /// The index of the test recording, or null. It shows who is who: clients that share a target
  /// recording are one speaker, and that speaker is the impostor wherever else it is used.
  const std::uint32_t* recordings = nullptr;
  /// The index of the claimed voiceprint's owner. Null: one for each client.
  const std::uint32_t* speakers = nullptr;
};

}  // namespace sayso
