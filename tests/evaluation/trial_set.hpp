// Trials that own their arrays, for tests.
#pragma once

#include <limits>
#include <random>
#include <vector>

#include "sayso/evaluation/trials.hpp"

inline constexpr double inf = std::numeric_limits<double>::infinity();

struct TrialSet {
  std::vector<double> scores;
  std::vector<std::uint8_t> is_target, accepted;
  std::vector<std::uint32_t> clients, recordings;

  TrialSet() = default;
  TrialSet(const std::vector<double>& targets, const std::vector<double>& nontargets) {
    add(0, targets, nontargets);
  }

  /// The decision is to accept a positive score.
  void add_trial(std::uint32_t client, std::uint32_t recording, bool target, double score) {
    scores.push_back(score);
    is_target.push_back(target);
    accepted.push_back(score > 0);
    clients.push_back(client);
    recordings.push_back(recording);
  }

  /// Each trial has a recording of its own.
  void add(std::uint32_t client, const std::vector<double>& targets,
           const std::vector<double>& nontargets) {
    for (const double score : targets) add_trial(client, scores.size(), true, score);
    for (const double score : nontargets) add_trial(client, scores.size(), false, score);
  }

  operator sayso::Trials() const {
    return {scores.size(),  scores.data(),   is_target.data(),
            clients.data(), accepted.data(), recordings.data()};
  }
};

/// Every speaker against `takes` recordings of every speaker. Scores have unit variance about -1
/// for impostors and 1 for targets, and each speaker's targets are moved by `spread` deviations.
inline TrialSet random_trials(unsigned seed, unsigned speakers, unsigned takes, double spread = 0) {
  std::mt19937 random(seed);
  std::normal_distribution<double> normal;
  TrialSet set;
  for (unsigned client = 0; client < speakers; ++client) {
    const double mean = 1 + spread * normal(random);
    for (unsigned recording = 0; recording < speakers * takes; ++recording) {
      const bool target = recording / takes == client;
      set.add_trial(client, recording, target, normal(random) + (target ? mean : -1));
    }
  }
  return set;
}
