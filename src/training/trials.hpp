// Trials among speakers that were kept out of training, scored for every method at once.
#pragma once

#include "training/corpus.hpp"

namespace sayso {

struct TrialTable {
  struct Trial {
    Durations durations;
    std::size_t group = 0;
    bool target = false;
    bool across_sessions = false;
  };

  /// The column of a term's score, and of a gate's S_c / Smax.
  static std::size_t column(const Term& term) {
    return term.scorer * kPerScorer + static_cast<std::size_t>(term.normalisation);
  }
  static std::size_t column(const Gate& gate) {
    return gate.scorer * kPerScorer + (gate.cross_validated ? 6 : 5);
  }
  static constexpr std::size_t kPerScorer = 7;

  std::vector<Trial> trials;
  Matrix values;  ///< A row per trial. Columns that no method uses are zero.
  std::vector<std::size_t> speaker_pairs;  ///< By group.
  std::size_t speakers_with_sessions = 0;
};

/// Speakers of one source form a group, unless they are too few to show a rate: those share one.
std::map<const Speaker*, std::size_t> group_by_source(const Speakers& speakers);

/// Adds trials of all durations among `speakers`; impostors are of the client's group.
void add_trials(const Workshop& shop, const Scorers& scorers, Band band, const Speakers& speakers,
                const std::map<const Speaker*, std::size_t>& groups, TrialTable& table);

/// Fusion weights, gates and calibration for each of the recipe's methods. With `base`, the
/// weights and gates are kept, and the calibration is adjusted.
Matrix fit_methods(const Workshop& shop, const TrialTable& table,
                   const std::vector<FittedMethod>* base);

}  // namespace sayso
