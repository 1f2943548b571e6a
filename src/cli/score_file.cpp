#include "cli/score_file.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sayso/error.hpp"

namespace sayso::cli {
namespace {

// The first three are also the order of a file without a header.
namespace column {
enum : std::size_t { voiceprint, path, score, label, decision, speaker };
}

std::uint64_t key_of(std::uint64_t client, std::uint32_t recording) {
  return client << 32 | recording;
}

bool read_acceptance(const Table& table) {
  const std::string_view word = table[column::decision];
  if (same_word(word, "reject") || same_word(word, "insufficient")) return false;
  if (same_word(word, "accept")) return true;
  table.fail(excerpt(word) + " is not a decision; use accept, reject, insufficient or error");
}

double read_score(const Table& table) {
  const double score = table.number(column::score);
  if (std::isinf(score) && score > 0) table.fail("a score may be -inf, but not +inf");
  return score;
}

void require_both_kinds(const ScoreFile& file, const std::string& path, bool has_trial_list) {
  const auto targets = std::count(file.is_target.begin(), file.is_target.end(), 1);
  if (targets > 0 && static_cast<std::size_t>(targets) < file.scores.size()) return;
  std::string cause = targets == 0 ? "there are no target trials" : "there are no nontarget trials";
  if (file.left_out.unlabelled > 0) {
    cause += "; rows " + std::string(has_trial_list ? "not in the trial list" : "with no label") +
             ": " + std::to_string(file.left_out.unlabelled);
  }
  throw Error(Status::invalid_list, (path == "-" ? "standard input" : path) + ": " + cause);
}

}  // namespace

Names::Slot& Names::slot_for(std::string_view name, std::uint32_t hash) {
  for (std::size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.index == none || (slot.hash == hash && (*this)[slot.index] == name)) return slot;
  }
}

std::uint32_t Names::index(std::string_view name) {
  if (2 * size() >= slots_.size()) {
    for (const Slot old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (old.index != none) slot_for((*this)[old.index], old.hash) = old;
    }
  }
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
  Slot& slot = slot_for(name, hash);
  if (slot.index == none) {
    require(size() <= Trials::max_index, "more than 50 million names", Status::limit_exceeded);
    slot = {hash, static_cast<std::uint32_t>(size())};
    starts_.push_back(text_.append(name).size());
  }
  return slot.index;
}

Trials ScoreFile::trials() const {
  Trials view;
  view.count = scores.size();
  view.scores = scores.data();
  view.is_target = is_target.data();
  view.clients = clients.data();
  view.recordings = recordings.data();
  if (!accepted.empty()) view.accepted = accepted.data();
  if (!speakers.empty()) view.speakers = speakers.data();
  return view;
}

ScoreReader::ScoreReader(const std::string& trial_list) {
  if (trial_list.empty()) return;
  for (TrialList list(trial_list); list.next();) {
    if (list.label() == Label::unknown) continue;
    const std::uint32_t client = voiceprints_.index(list.voiceprint());
    listed_.push_back({key_of(client, recordings_.index(list.test())), list.label()});
  }
  if (listed_.empty()) throw Error(Status::invalid_list, trial_list + ": no trial has a label");
  std::sort(listed_.begin(), listed_.end(), [](Listed a, Listed b) { return a.key < b.key; });
  const auto conflict = std::adjacent_find(listed_.begin(), listed_.end(), [](Listed a, Listed b) {
    return a.key == b.key && a.label != b.label;
  });
  if (conflict != listed_.end()) {
    throw Error(Status::invalid_list, trial_list + ": the trial of " +
                                          excerpt(voiceprints_[conflict->key >> 32]) + " against " +
                                          excerpt(recordings_[conflict->key & UINT32_MAX]) +
                                          " is listed with two different labels");
  }
  const auto same_trial = [](Listed a, Listed b) { return a.key == b.key; };
  listed_.erase(std::unique(listed_.begin(), listed_.end(), same_trial), listed_.end());
}

ScoreFile ScoreReader::read(const std::string& path) {
  // The score is optional to Table, since a row that reports an error may have none.
  Table table(path, {"voiceprint", "path"}, {"score", "label", "decision", "speaker"}, 3);
  if (!table.has(column::score)) table.fail("the header has no column \"score\"");
  if (listed_.empty() && !table.has(column::label)) {
    table.fail("there is no column \"label\"; give the labels with --trials");
  }

  ScoreFile file;
  std::vector<bool> scored(listed_.size());
  const auto look_up = [&](std::uint64_t key) {
    const auto found = std::lower_bound(listed_.begin(), listed_.end(), key,
                                        [](Listed a, std::uint64_t b) { return a.key < b; });
    if (found == listed_.end() || found->key != key) return Label::unknown;
    scored[found - listed_.begin()] = true;
    return found->label;
  };
  while (table.next()) {
    const std::uint32_t client = voiceprints_.index(table[column::voiceprint]);
    const std::uint32_t recording = recordings_.index(table[column::path]);
    const Label own = read_label(table, column::label);
    const Label label = listed_.empty() ? own : look_up(key_of(client, recording));
    if (same_word(table[column::decision], "error")) {
      ++file.left_out.errors;
    } else if (own == Label::cohort || label == Label::cohort) {
      ++file.left_out.cohort;  // Only the scorer knows the cohort, so a trial list cannot undo it.
    } else if (label == Label::unknown) {
      ++file.left_out.unlabelled;
    } else {
      file.scores.push_back(read_score(table));
      file.is_target.push_back(label == Label::target);
      file.clients.push_back(client);
      file.recordings.push_back(recording);
      if (table.has(column::decision)) file.accepted.push_back(read_acceptance(table));
      if (table.has(column::speaker)) {
        if (table[column::speaker].empty()) table.fail("column \"speaker\" is empty");
        file.speakers.push_back(speakers_.index(table[column::speaker]));
      }
    }
  }
  file.left_out.unscored = std::count(scored.begin(), scored.end(), false);
  require_both_kinds(file, path, !listed_.empty());
  return file;
}

}  // namespace sayso::cli
