#pragma once

#include <string_view>

namespace sayso {

/// The bytes of a Model or recipe in this folder, by file name; empty if there is none.
std::string_view built_in_file(std::string_view name);

}  // namespace sayso
