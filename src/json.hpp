// The one way in which JSON from outside is parsed.
#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sayso/error.hpp"

namespace sayso {

/// Makes Json a type of our own, so that what follows cannot touch a host's use of the library.
template <class T, class Enable = void>
struct JsonSerializer : nlohmann::adl_serializer<T, Enable> {};

using Json =
    nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool, std::int64_t,
                         std::uint64_t, double, std::allocator, JsonSerializer>;

/// Throws `status` for text that is not JSON, is nested too deeply, has an object with over 4096
/// keys or repeats a key. Comments are allowed.
Json parse_json(std::string_view text, Status status);

}  // namespace sayso

// The library's own version allocates, to avoid recursion, so its destructor ends the process when
// memory has run out. parse_json() limits the depth instead.
template <>
inline void sayso::Json::json_value::destroy(value_t t) {
  if (t == value_t::object) delete object;
  if (t == value_t::array) delete array;
  if (t == value_t::string) delete string;
  if (t == value_t::binary) delete binary;
}
