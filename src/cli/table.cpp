#include "cli/table.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstring>

#include "sayso/error.hpp"

namespace sayso::cli {
namespace {

// In order of preference. A space stands for any run of spaces and tabs.
constexpr std::string_view delimiters = "\t,;| ";
constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view minus_sign = "\xE2\x88\x92";
constexpr std::size_t npos = std::string_view::npos;

bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

bool is_blank(char c) { return c == ' ' || c == '\t'; }
bool is_line_end(char c) { return c == '\n' || c == '\r'; }

std::string_view trimmed(std::string_view text) {
  while (!text.empty()) {
    if (is_blank(text.front())) {
      text.remove_prefix(1);
    } else if (is_blank(text.back())) {
      text.remove_suffix(1);
    } else if (starts_with(text, no_break_space)) {
      text.remove_prefix(2);
    } else if (text.size() >= 2 && text.substr(text.size() - 2) == no_break_space) {
      text.remove_suffix(2);
    } else {
      break;
    }
  }
  return text;
}

// Looks past apostrophes, so that a name which begins with its own survives the round trip.
bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of("' ");
  return first != npos && std::string_view("=+-@\t\r\n").find(text[first]) != npos;
}

// "1,234" is a thousand and more in one country, and little more than one in the next.
bool could_group_thousands(std::string_view digits) {
  if (starts_with(digits, "-")) digits.remove_prefix(1);
  const std::size_t comma = digits.find(',');
  return comma >= 1 && comma <= 3 && digits[0] != '0' && digits.size() == comma + 4;
}

bool parse(std::string_view text, double& value) {
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  return result.ec == std::errc() && result.ptr == end && !std::isnan(value);
}

}  // namespace

Table::Table(const std::string& path, std::vector<std::string> required,
             std::vector<std::string> optional, std::size_t bare_columns)
    : buffer_(16 * max_row_bytes),
      names_(std::move(required)),
      required_(names_.size()),
      unquoted_(max_row_bytes + 1) {
  names_.insert(names_.end(), optional.begin(), optional.end());
  open(path);
  fill();
  check_encoding();

  const std::size_t first = start_;
  const auto rewind = [&] { start_ = first, line_ = next_line_ = 1; };
  if (find_header()) return;
  rewind();
  if (bare_columns > 0 && find_bare_columns(bare_columns)) return;
  if (!closest_header_.empty()) throw Error(Status::invalid_list, closest_header_);

  rewind();
  delimiter_ = ' ';
  if (!split_first_row()) throw Error(Status::invalid_list, name_ + ":1: the list is empty");
  std::string cause = "expected a header row with the columns";
  for (std::size_t i = 0; i < required_; ++i) cause += (i ? ", " : " ") + excerpt(names_[i]);
  if (bare_columns > 0) cause += ", or rows of " + std::to_string(bare_columns) + " cells";
  fail(cause);
}

void Table::open(const std::string& path) {
  if (path == "-") {
    name_ = "standard input";
    file_ = {stdin, [](std::FILE*) { return 0; }};
    return;
  }
  name_ = path;
  file_ = {std::fopen(path.c_str(), "rb"), [](std::FILE* file) { return std::fclose(file); }};
  if (!file_) {
    const int cause = errno;
    throw Error(cause == ENOENT || cause == ENOTDIR ? Status::file_not_found : Status::io_error,
                path + ": " + std::strerror(cause));
  }
  std::error_code ignored;
  if (std::filesystem::is_regular_file(path, ignored) && path != "/dev/stdin") {
    folder_ = std::filesystem::path(path).parent_path();
  }
}

// Afterwards the buffer holds a whole row and its line ending, so split() never has to read.
void Table::fill() {
  if (exhausted_ || end_ - start_ > max_row_bytes + 2) return;
  std::memmove(buffer_.data(), buffer_.data() + start_, end_ - start_);
  end_ -= start_;
  start_ = 0;
  end_ += std::fread(buffer_.data() + end_, 1, buffer_.size() - end_, file_.get());
  if (std::ferror(file_.get())) throw Error(Status::io_error, name_ + ": " + std::strerror(errno));
  exhausted_ = end_ < buffer_.size();
}

void Table::check_encoding() {
  const std::string_view head(buffer_.data(), std::min<std::size_t>(end_, 4096));
  const bool wide = head.size() >= 4 && ((head[0] && !head[1] && head[2] && !head[3]) ||
                                         (!head[0] && head[1] && !head[2] && head[3]));
  if (wide || starts_with(head, "\xFF\xFE") || starts_with(head, "\xFE\xFF")) {
    fail("the list is UTF-16 text; save it as UTF-8 (in Excel, \"CSV UTF-8\")");
  }
  if (head.find('\0') != npos) fail("this is not a text file; save the list as CSV or TSV");
  if (starts_with(head, "\xEF\xBB\xBF")) start_ = 3;
}

// Cuts the row at start_ into cells_, and moves past it.
Table::Split Table::split() {
  const char* const first = buffer_.data() + start_;
  const char* const last = first + std::min(end_ - start_, max_row_bytes + 1);
  const char delimiter = delimiter_;
  const char twin = delimiter == ' ' ? '\t' : delimiter;
  const auto ends_cell = [&](char c) { return c == delimiter || c == twin || is_line_end(c); };
  const char* at = first;
  const auto skip_padding = [&] {
    while (at < last && (*at == ' ' || (*at == '\t' && delimiter != '\t'))) ++at;
  };
  char* out = unquoted_.data();
  Split outcome = Split::done;
  cells_.clear();
  line_ = next_line_;

  for (;; ++at) {
    skip_padding();
    const char* const begin = at;
    std::string_view text;
    if (at < last && *at == '"') {
      const char* const copy = out;
      for (++at; at < last && (*at != '"' || (at + 1 < last && at[1] == '"')); ++at) {
        if (*at == '"') ++at;
        if (*at == '\r' || (*at == '\n' && at[-1] != '\r')) ++next_line_;
        *out++ = *at;
      }
      if (at == last) return Split::open_quote;
      text = std::string_view(copy, out - copy);
      ++at;
      if (delimiter != ' ') skip_padding();
      for (; at < last && !ends_cell(*at); ++at) outcome = Split::text_after_quote;
    } else {
      while (at < last && !ends_cell(*at)) ++at;
      text = trimmed(std::string_view(begin, at - begin));
    }
    if (starts_with(text, "'") && looks_like_formula(text)) text.remove_prefix(1);
    cells_.push_back(text);
    if (at == last || is_line_end(*at)) break;
  }

  const std::size_t length = at - first;
  if (length > max_row_bytes) {
    fail("the row is longer than the limit of " + std::to_string(max_row_bytes) + " bytes");
  }
  if (std::memchr(first, '\0', length)) fail("the row holds a zero byte, so it is not text");
  start_ += length;
  if (start_ < end_ && buffer_[start_] == '\r') ++start_;
  if (start_ < end_ && buffer_[start_] == '\n') ++start_;
  ++next_line_;
  return outcome;
}

// Skips blank rows, within the bytes already read so that the caller can go back.
bool Table::split_first_row() {
  while (start_ < end_ && (exhausted_ || end_ - start_ > max_row_bytes + 2)) {
    if (split() != Split::done || filled_width() > 0) return true;
  }
  return false;
}

std::size_t Table::filled_width() const {
  std::size_t width = cells_.size();
  while (width > 0 && cells_[width - 1].empty()) --width;
  return width;
}

// Takes cells_ for the header, and returns how many of the wanted columns it names.
std::size_t Table::match_header() {
  positions_.assign(names_.size(), absent);
  std::size_t found = 0;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const auto is_name = [&](std::string_view text) { return same_word(trimmed(text), names_[i]); };
    const auto match = std::find_if(cells_.begin(), cells_.end(), is_name);
    if (match == cells_.end()) continue;
    positions_[i] = match - cells_.begin();
    ++found;
  }
  return found;
}

bool Table::find_header() {
  // A title may name the columns in a sentence, so spaces count only where nothing else works.
  const std::size_t first = start_;
  std::size_t closest = 0;
  for (const std::string_view candidates : {delimiters.substr(0, 4), delimiters.substr(4)}) {
    start_ = first, next_line_ = 1;
    for (std::size_t row = 0; row <= max_title_rows && start_ < end_; ++row) {
      const std::size_t row_start = start_, row_line = next_line_;
      const auto split_by = [&](char delimiter) {
        start_ = row_start, next_line_ = row_line, delimiter_ = delimiter;
        return split_first_row() ? match_header() : 0;
      };
      char best = candidates[0];
      std::size_t found = 0;
      for (const char delimiter : candidates) {
        const std::size_t count = split_by(delimiter);
        if (count > found) found = count, best = delimiter;
      }
      if (split_by(best) == 0) continue;

      std::size_t missing = 0;
      while (missing < required_ && has(missing)) ++missing;
      if (missing == required_) {
        for (const std::string& name : names_) {
          const auto is_name = [&](auto text) { return same_word(trimmed(text), name); };
          if (std::count_if(cells_.begin(), cells_.end(), is_name) > 1) {
            fail("the header has two columns named " + excerpt(name));
          }
        }
        width_ = filled_width();
        return true;
      }
      if (found > closest) {
        closest = found;
        closest_header_ = where() + ": the header has no column " + excerpt(names_[missing]);
      }
    }
  }
  return false;
}

bool Table::find_bare_columns(std::size_t count) {
  const std::size_t first = start_;
  for (const char delimiter : delimiters) {
    delimiter_ = delimiter;
    const bool fits = split_first_row() && filled_width() == count;
    start_ = first, next_line_ = 1;
    if (!fits) continue;
    // A row that names a column is a header with a mistake in it, not data.
    if (match_header() > 0) return false;
    has_header_ = false;
    width_ = required_ = count;
    positions_.assign(std::max(count, names_.size()), absent);
    for (std::size_t i = 0; i < count; ++i) positions_[i] = i;
    return true;
  }
  return false;
}

// As in lists joined with `cat`.
bool Table::repeats_header() const {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (has(i) && !same_word((*this)[i], names_[i])) return false;
  }
  return has_header_;
}

bool Table::next() {
  for (fill(); start_ < end_; fill()) {
    const Split outcome = split();
    if (outcome == Split::open_quote) fail("a quote is opened and never closed");
    if (outcome == Split::text_after_quote) {
      fail("text follows a closing quote; inside quotes, write a quote as two");
    }
    const std::size_t filled = filled_width();
    if (filled == 0) continue;
    if (filled > width_ || cells_.size() < width_) {
      const std::size_t count = filled > width_ ? filled : cells_.size();
      fail("the row has " + std::to_string(count) + (count == 1 ? " cell" : " cells") +
           " where the " + (has_header_ ? "header" : "first row") + " has " +
           std::to_string(width_) + (filled > width_ ? "; quote cells that hold a separator" : ""));
    }
    if (repeats_header()) continue;
    for (std::size_t i = 0; i < required_; ++i) {
      if (!(*this)[i].empty()) continue;
      fail("column " + (has_header_ ? excerpt(names_[i]) : std::to_string(i + 1)) + " is empty");
    }
    return true;
  }
  return false;
}

std::string Table::resolve(std::string_view name) const {
  std::string file = (folder_ / name).string();
  std::error_code ignored;
  if (name.find('\\') != npos && !std::filesystem::exists(file, ignored)) {
    std::replace(file.begin(), file.end(), '\\', '/');  // A list written on Windows.
  }
  return file == "-" ? "./-" : file;  // A cell never means standard input.
}

double Table::number(std::size_t column) const {
  const std::string_view text = (*this)[column];
  double value = 0;
  if (parse(text, value)) return value;

  std::string plain(trimmed(text));
  if (starts_with(plain, minus_sign)) plain.replace(0, minus_sign.size(), "-");
  if (starts_with(plain, "+") && !starts_with(plain, "+-")) plain.erase(0, 1);
  const std::size_t comma = plain.find(',');
  if (comma != npos) {
    // Semicolons separate cells in just those countries where the comma is the decimal mark.
    decimal_comma_ = decimal_comma_ || delimiter_ == ';' || !could_group_thousands(plain);
    if (!decimal_comma_) fail(excerpt(text) + " is ambiguous; write numbers with a decimal point");
    plain[comma] = '.';
  }
  if (!parse(plain, value)) fail(excerpt(text) + " is not a number");
  return value;
}

std::string Table::where() const { return name_ + ":" + std::to_string(line_); }

void Table::fail(const std::string& cause) const {
  throw Error(Status::invalid_list, where() + ": " + cause);
}

std::string cell(std::string_view text) {
  std::string inert = (looks_like_formula(text) ? "'" : "") + std::string(text);
  if (text.find_first_of("\t\r\n\"") == npos && trimmed(text) == text) return inert;
  std::string quoted = "\"";
  for (const char c : inert) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

bool same_word(std::string_view text, std::string_view lower_case) {
  return std::equal(text.begin(), text.end(), lower_case.begin(), lower_case.end(),
                    [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; });
}

std::string excerpt(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 80);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  std::string shown = "\"";
  for (const char c : text.substr(0, length)) shown += (c & 0xE0) == 0 || c == 0x7F ? '?' : c;
  return shown + (length < text.size() ? "...\"" : "\"");
}

}  // namespace sayso::cli
