// Numbers as text, the same in every locale.
#pragma once

#include <charconv>
#include <cmath>
#include <string>

namespace sayso::evaluation {

/// With `digits` significant digits.
inline std::string general(double value, int digits) {
  char text[32];
  return {text, std::to_chars(text, text + 32, value, std::chars_format::general, digits).ptr};
}

/// With `decimals` places; a dash for NaN.
inline std::string fixed(double value, int decimals) {
  if (std::isnan(value)) return "-";
  if (std::abs(value) >= 1e9) return general(value, 3);
  char text[32];
  return {text, std::to_chars(text, text + 32, value, std::chars_format::fixed, decimals).ptr};
}

/// A rate in per cent, with places enough that a rare error does not read as none.
inline std::string percent(double rate) {
  if (std::isnan(rate)) return "-";
  return fixed(100 * rate, rate > 0 && rate < 1e-4 ? 4 : rate > 0 && rate < 1e-3 ? 3 : 2) + "%";
}

/// A cost, such as minDCF or Cllr.
inline std::string cost_text(double cost) { return fixed(cost, 3); }

/// With commas between the thousands.
inline std::string grouped(std::size_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

}  // namespace sayso::evaluation
