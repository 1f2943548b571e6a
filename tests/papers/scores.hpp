// The trials of an experiment, scored by several methods.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "sayso/evaluation/report.hpp"
#include "sayso/sayso.hpp"

namespace papers {

struct Scores {
  std::vector<std::uint8_t> is_target;
  std::vector<std::uint32_t> clients, speakers, recordings;
  /// Each method's own score, before calibration: the papers' distance, negated.
  std::map<std::string, std::vector<double>> by_method;

  /// A voiceprint, and the numbers by which an evaluation knows it and its owner.
  struct Claim {
    sayso::Voiceprint voiceprint;
    std::uint32_t client, speaker;
  };

  explicit Scores(const std::vector<std::string>& methods);

  /// Holds a recording of `speaker` against each claim.
  void add(sayso::Utterance& test, std::uint32_t speaker, const std::vector<Claim>& claims);

  /// These point into the Scores.
  sayso::Trials trials(const std::string& method) const;
  sayso::EvaluatedSystem system(const std::string& method) const;
};

}  // namespace papers
