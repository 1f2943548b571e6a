// The one reader of users' lists, and its counterpart for writing a cell.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sayso::cli {

/// Streams the rows of a list as editors and spreadsheets save it: UTF-8, with tabs, commas,
/// semicolons, bars or spaces between cells that may be quoted, and any line ending. Columns are
/// found by name, in any order and case. Title rows, blank rows and other columns are skipped.
///
/// Throws Error: `file_not_found`, `io_error`, or `invalid_list` with the file, line and cause.
class Table {
 public:
  static constexpr std::size_t max_row_bytes = 64 * 1024;
  static constexpr std::size_t max_title_rows = 50;

  /// Opens `path` ("-" is standard input) and finds the header. Names are given in lower case.
  /// With `bare_columns`, a list that has no header is taken too if its rows have that many cells:
  /// columns are then counted from the left, and none may be empty.
  Table(const std::string& path, std::vector<std::string> required,
        std::vector<std::string> optional = {}, std::size_t bare_columns = 0);

  /// Moves to the next row; false at the end.
  bool next();

  /// A cell of this row, valid until next(). `column` counts through `required`, then `optional`.
  /// Empty for an optional column that the list lacks.
  std::string_view operator[](std::size_t column) const {
    return has(column) ? cells_[positions_[column]] : std::string_view();
  }
  /// Whether the list has this column.
  bool has(std::size_t column) const { return positions_[column] != absent; }
  /// False for a list that was taken as `bare_columns`.
  bool has_header() const { return has_header_; }

  /// The cell as a file name, resolved against the list's folder.
  std::string path(std::size_t column) const { return resolve((*this)[column]); }
  /// `name` resolved against the list's folder, or the working folder if the list is a pipe.
  std::string resolve(std::string_view name) const;
  /// The cell as a number, whatever the locale: possibly infinite, never NaN.
  double number(std::size_t column) const;

  /// "FILE:LINE" of this row.
  std::string where() const;
  /// Throws `invalid_list` with where() and `cause`.
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  static constexpr std::size_t absent = static_cast<std::size_t>(-1);
  enum class Split { done, open_quote, text_after_quote };

  void open(const std::string& path);
  void fill();
  void check_encoding();
  Split split();
  bool split_first_row();
  std::size_t filled_width() const;
  std::size_t match_header();
  bool find_header();
  bool find_bare_columns(std::size_t count);
  bool repeats_header() const;

  std::string name_;
  std::filesystem::path folder_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, nullptr};
  std::vector<char> buffer_;
  std::size_t start_ = 0, end_ = 0;  // The bytes not yet split.
  bool exhausted_ = false;
  std::size_t line_ = 1, next_line_ = 1;

  std::vector<std::string> names_;
  std::size_t required_ = 0;
  std::vector<std::size_t> positions_;
  std::size_t width_ = 0;
  char delimiter_ = '\t';
  bool has_header_ = true;
  std::string closest_header_;  // What the best candidate lacked, for the message.
  mutable bool decimal_comma_ = false;

  std::vector<std::string_view> cells_;
  std::vector<char> unquoted_;  // Never reallocated: cells_ points into it.
};

/// `text` as a cell of tab-separated output: quoted if it has to be, and behind an apostrophe if a
/// spreadsheet would take it for a formula. Table reads the original back. Not for numbers.
std::string cell(std::string_view text);

/// Whether `text` is `lower_case` but for the case of its ASCII letters.
bool same_word(std::string_view text, std::string_view lower_case);

/// `text` in quotes for a message: shortened, and without control characters.
std::string excerpt(std::string_view text);

}  // namespace sayso::cli
