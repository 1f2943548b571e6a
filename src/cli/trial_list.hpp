// Trial lists in the three forms that people have.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/table.hpp"

namespace sayso::cli {

enum class Label {
  unknown,  ///< The list does not say.
  target,
  nontarget,
  cohort,  ///< An impostor who is in the client's cohort, and so no fair test.
};

/// The word that score files use; empty for `unknown`.
std::string_view label_name(Label label);

/// Reads a label in any of its usual spellings; an empty `text` is `unknown`.
std::optional<Label> parse_label(std::string_view text);

/// The label in a column of the table's row. Throws `invalid_list` for any other word.
Label read_label(const Table& table, std::size_t column);

/// Streams `voiceprint path [label]` under a header, or without one Kaldi's
/// `enroll test target|nontarget` or VoxCeleb's `1|0 enroll test`. Throws as Table does.
class TrialList {
 public:
  explicit TrialList(const std::string& path);

  /// Moves to the next trial; false at the end.
  bool next();
  /// The claimed voiceprint, as written. Valid until next().
  std::string_view voiceprint() const { return table_[voiceprint_]; }
  /// The test recording, as written. Valid until next().
  std::string_view test() const { return table_[voiceprint_ + 1]; }
  /// The test recording, resolved against the list's folder.
  std::string test_path() const { return table_.path(voiceprint_ + 1); }
  /// Who speaks in the test recording; empty unless the list has a `speaker` column.
  std::string_view speaker() const { return table_[3]; }
  Label label() const { return label_; }
  /// The list underneath, for where(), fail() and resolve().
  const Table& table() const { return table_; }

 private:
  Table table_;
  std::size_t voiceprint_ = 0;  // 1 in VoxCeleb's form, where the label comes first.
  bool form_known_;
  Label label_ = Label::unknown;
};

}  // namespace sayso::cli
