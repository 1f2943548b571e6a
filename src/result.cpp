#include "sayso/result.hpp"

#include <array>

namespace sayso {

const char* decision_name(Decision decision) noexcept {
  static constexpr std::array names = {"insufficient", "accept", "reject"};
  const auto index = static_cast<std::size_t>(decision);
  return index < names.size() ? names[index] : "unknown";
}

const char* reason_name(Reason reason) noexcept {
  static constexpr std::array names = {"no_speech",       "too_little_speech", "undecided",
                                       "above_threshold", "below_threshold",   "gate",
                                       "prefilter",       "empty_gallery"};
  const auto index = static_cast<std::size_t>(reason);
  return index < names.size() ? names[index] : "unknown";
}

}  // namespace sayso
