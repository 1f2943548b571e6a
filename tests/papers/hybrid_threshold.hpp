// The experiment of Chen, Millar and Wagner, section 3, on one-word commands.
#pragma once

#include "papers/scores.hpp"

namespace papers {

struct HybridThresholdExperiment {
  sayso::Model model;                ///< Of the database's training utterances.
  std::vector<std::string> clients;  ///< Their names, by number.
  Scores scores;                     ///< By each of the Model's methods.
};

/// Each of 24 clients meets their own test utterances and those of 23 people outside their cohort.
/// Besides the recipe's methods, "hybrid-mean-cv-fixed-k" and "hybrid-min-cv-fixed-k" have the
/// cross-validated Smax with the paper's K.
HybridThresholdExperiment run_hybrid_threshold();

}  // namespace papers
