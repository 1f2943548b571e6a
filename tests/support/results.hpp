// Results as text, so that a failed comparison shows which part differs.
#pragma once

#include <sstream>

#include "sayso/result.hpp"

/// Such as "reject/gate".
inline std::string verdict(const sayso::Result& result) {
  return std::string(sayso::decision_name(result.decision)) + "/" +
         sayso::reason_name(result.reason);
}

/// Every field, to the last bit.
inline std::string exactly(const sayso::Result& result) {
  std::ostringstream text;
  text.precision(9);
  text << verdict(result) << ", score " << result.score << " of " << result.threshold << ", raw "
       << result.raw_score << ", " << result.speech_seconds << " s"
       << (result.narrowband ? ", narrowband" : "") << (result.final ? ", final" : "");
  return text.str();
}
