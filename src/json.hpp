// The one way in which JSON from outside is parsed.
#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sayso/error.hpp"

namespace sayso {

using Json = nlohmann::ordered_json;

/// Throws `status` for text that is not JSON, is nested too deeply, has an object with over 4096
/// keys or repeats a key. Comments are allowed.
Json parse_json(std::string_view text, Status status);

}  // namespace sayso
