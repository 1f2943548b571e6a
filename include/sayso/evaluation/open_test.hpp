/// @file
/// The open test of Thévenaz and Hügli (Conformity, section 5.2): thresholds are set for equal
/// errors on one recording session, then applied to another with new impostors.
#pragma once

#include <cstddef>

#include "sayso/evaluation/trials.hpp"

namespace sayso {

/// How many thresholds the open test sets.
enum class Thresholds {
  per_client,  ///< One for each client.
  pooled,      ///< One for all.
};

/// The outcome of an open test. Rates are fractions of all test trials of their kind.
struct OpenTest {
  double false_accept_rate = undefined;  ///< ρa.
  double false_reject_rate = undefined;  ///< ρr.
  double mean_error_rate = undefined;    ///< (ρa + ρr) / 2.
  /// Clients that were given the pooled threshold in place of their own, for want of a target or an
  /// impostor trial to set it on.
  std::size_t clients_without_threshold = 0;
};

/// Sets equal-error thresholds on `development` and counts the errors that they make on `test`. A
/// client has the same index in both. No threshold accepts a score of -inf.
OpenTest open_test(const Trials& development, const Trials& test,
                   Thresholds thresholds = Thresholds::per_client);

}  // namespace sayso
