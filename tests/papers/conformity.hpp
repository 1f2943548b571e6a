// The experiment of Thévenaz and Hügli, section 5, with a book's chapters as the sessions.
#pragma once

#include <functional>

#include "papers/scores.hpp"
#include "sayso/training/train.hpp"

namespace papers {

/// The speakers who have three chapters are the clients, and the others the new impostors. The
/// experiment is run three times, so that each chapter is once each session.
struct ConformityExperiment {
  Scores thresholds;                   ///< Session II: the clients against each other.
  Scores tests;                        ///< Session III: each client, and the new impostors.
  std::vector<std::string> clients{};  ///< The references' names, by number.
  /// Of the clients' snatches of session III: how many there are, and how many each method finds
  /// nearest to their own speaker's first reference.
  std::size_t searches = 0;
  std::map<std::string, std::size_t> identified{};
};

/// Gives the Model for one run. It may learn from the clients' sessions I and II, which it is
/// given.
using ModelSource = std::function<sayso::Model(const std::vector<sayso::Recording>&)>;

/// Scores `methods`. Each two of those in `paired` are also summed, as "later & earlier", with
/// their variances equalised over the trials of session II.
ConformityExperiment run_conformity(const ModelSource& source,
                                    const std::vector<std::string>& methods,
                                    const std::vector<std::string>& paired);

}  // namespace papers
