// The thresholds that impostors of several groups pass at given rates.
#pragma once

#include "sayso/fusion/calibration.hpp"

namespace sayso {

/// A threshold for each of the rates that Calibration::tail has.
using Tail = std::array<float, Calibration::kTailPoints>;

/// From each group's impostor scores, and its number of pairs of different speakers.
///
/// A group of a dozen speakers shows where its scores lie and how widely, but not its rarest ones.
/// So each group has a place and a scale of its own, and all of them together give the shape.
Tail fit_tail(std::vector<std::vector<float>> groups,
              const std::vector<std::size_t>& speaker_pairs);

}  // namespace sayso
