#include "cli/trial_list.hpp"

namespace sayso::cli {

std::string_view label_name(Label label) {
  constexpr std::string_view names[] = {"", "target", "nontarget", "cohort"};
  return names[static_cast<int>(label)];
}

std::optional<Label> parse_label(std::string_view text) {
  if (text.empty()) return Label::unknown;
  for (const std::string_view word : {"nontarget", "0", "non-target", "imp", "impostor", "false"}) {
    if (same_word(text, word)) return Label::nontarget;
  }
  for (const std::string_view word : {"target", "1", "tgt", "true"}) {
    if (same_word(text, word)) return Label::target;
  }
  if (same_word(text, "cohort")) return Label::cohort;
  return std::nullopt;
}

Label read_label(const Table& table, std::size_t column) {
  const std::optional<Label> label = parse_label(table[column]);
  if (!label) table.fail(excerpt(table[column]) + " is not a label; use target or nontarget");
  return *label;
}

TrialList::TrialList(const std::string& path)
    : table_(path, {"voiceprint", "path"}, {"label", "speaker"}, 3),
      form_known_(table_.has_header()) {}

bool TrialList::next() {
  if (!table_.next()) return false;
  if (!form_known_) {
    // Kaldi's speakers may be called 0 and 1, so a word in the last column settles it.
    const auto is_digit = [](std::string_view text) { return text == "0" || text == "1"; };
    const bool ends_with_label = parse_label(table_[2]).has_value();
    if (is_digit(table_[0]) && is_digit(table_[2])) {
      table_.fail("the label could be the first cell or the last; add a header row");
    }
    if (!is_digit(table_[0]) && !ends_with_label) {
      table_.fail(
          "expected a header row \"voiceprint path [label]\", or trials as "
          "\"enroll test target|nontarget\" or \"1|0 enroll test\"");
    }
    voiceprint_ = ends_with_label ? 0 : 1;
    form_known_ = true;
  }
  label_ = read_label(table_, voiceprint_ == 0 ? 2 : 0);
  return true;
}

}  // namespace sayso::cli
