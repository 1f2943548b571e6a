// Progress and messages, which go to standard error.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace sayso::cli {

/// `text` with its control characters replaced, so that a name cannot drive the terminal.
std::string printable(std::string text);

/// A number with `decimals` digits after a point, whatever the locale.
std::string fixed(double value, int decimals);

/// Prints "sayso: " and `message` on a line of its own. Any thread may.
void complain(const std::string& message);

/// Replaces the last line, if standard error is a terminal, and otherwise does nothing.
void show_status(const std::string& text);

bool on_terminal();

/// Shows a bar, on a terminal, for work that lasts long enough to need one.
class ProgressBar {
 public:
  void operator()(const char* stage, std::size_t done, std::size_t total);

 private:
  std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

}  // namespace sayso::cli
