// Score files, read into the arrays that the evaluation takes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/trial_list.hpp"
#include "sayso/evaluation/trials.hpp"

namespace sayso::cli {

/// Numbers names in the order in which they first appear. Flat arrays, since a map of nodes spends
/// most of the time of a large file on cache misses.
class Names {
 public:
  std::uint32_t index(std::string_view name);
  std::size_t size() const { return starts_.size() - 1; }
  std::string_view operator[](std::size_t i) const {
    return {text_.data() + starts_[i], starts_[i + 1] - starts_[i]};
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Slot {
    std::uint32_t hash = 0, index = none;
  };

  Slot& slot_for(std::string_view name, std::uint32_t hash);

  std::string text_;  // The names, end to end.
  std::vector<std::size_t> starts_{0};
  std::vector<Slot> slots_ = std::vector<Slot>(64);  // A power of two, at most half full.
};

/// What a score file had, or lacked, besides the trials that count.
struct LeftOut {
  std::size_t cohort = 0;      ///< Rows labelled `cohort`.
  std::size_t errors = 0;      ///< Rows whose decision is `error`.
  std::size_t unlabelled = 0;  ///< Rows with no label, or not in the trial list.
  std::size_t unscored = 0;    ///< Trials of the trial list that have no row.
};

/// One system's trials. `accepted` and `speakers` are empty if the file lacks their columns.
struct ScoreFile {
  std::vector<double> scores;
  std::vector<std::uint8_t> is_target, accepted;
  std::vector<std::uint32_t> clients, recordings, speakers;
  LeftOut left_out;

  Trials trials() const;
};

/// Reads score files so that a voiceprint has the same index in all of them.
class ScoreReader {
 public:
  /// Labels come from `trial_list` unless that is empty.
  explicit ScoreReader(const std::string& trial_list);

  /// Reads `voiceprint path label score [decision] [speaker]` under a header, or `enroll test
  /// score` without. Throws as Table does, also if either kind of trial is lacking.
  ScoreFile read(const std::string& path);

  const Names& voiceprints() const { return voiceprints_; }

 private:
  struct Listed {
    std::uint64_t key;  // The voiceprint's index, then the recording's.
    Label label;
  };

  Names voiceprints_, recordings_, speakers_;
  std::vector<Listed> listed_;  // By rising key.
};

}  // namespace sayso::cli
