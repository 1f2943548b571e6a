// Who is who in a set of trials.
#pragma once

#include <cstdint>
#include <vector>

#include "sayso/evaluation/trials.hpp"

namespace sayso::evaluation {

/// The two people in each trial, numbered from 0 in the order in which they are first claimed.
struct Speakers {
  std::uint32_t count = 0;
  std::vector<std::uint32_t> claimed;
  /// `count` in a target trial, and where the impostor is not known to be another of the speakers.
  std::vector<std::uint32_t> impostor;
};

/// Clients that share a target recording, directly or through others, are one speaker.
Speakers find_speakers(const Trials& trials);

}  // namespace sayso::evaluation
