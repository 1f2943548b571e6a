#include "cli/terminal.hpp"

#include <array>
#include <charconv>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sayso::cli {

std::string printable(std::string text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte < 0x20 || byte == 0x7F) text[i] = '?';
    // Terminals obey U+0080 to U+009F too.
    if (byte == 0xC2 && (text[i + 1] & 0xE0) == 0x80) text.replace(i, 2, "?");
  }
  return text;
}

std::string fixed(double value, int decimals) {
  std::array<char, 400> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       std::chars_format::fixed, decimals)
                             .ptr};
}

bool on_terminal() {
  static const bool terminal = isatty(fileno(stderr)) != 0;
  return terminal;
}

void show_status(const std::string& text) {
  if (on_terminal()) std::fprintf(stderr, "\r\033[K%s", text.c_str());
}

void complain(const std::string& message) {
  std::fprintf(stderr, "%ssayso: %s\n", on_terminal() ? "\r\033[K" : "",
               printable(message).c_str());
}

void ProgressBar::operator()(const char* stage, std::size_t done, std::size_t total) {
  if (done == total) return show_status("");
  const auto now = std::chrono::steady_clock::now();
  if (now - shown_ < std::chrono::milliseconds(150)) return;
  shown_ = now;
  constexpr std::size_t kWidth = 30;
  const std::size_t filled = kWidth * done / total;
  show_status("[" + std::string(filled, '#') + std::string(kWidth - filled, '.') + "] " + stage +
              ": " + std::to_string(done) + " of " + std::to_string(total));
}

}  // namespace sayso::cli
