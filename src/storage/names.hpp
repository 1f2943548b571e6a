// Lists of names as one tensor, each name followed by a zero byte.
#pragma once

#include <string>
#include <vector>

#include "storage/tensors.hpp"

namespace sayso {

constexpr std::size_t kMaxNameBytes = 1024;

/// Throws unless `name` is 1 to kMaxNameBytes bytes of UTF-8 without a zero byte.
void validate_name(const std::string& name);

void put_names(Tensors& tensors, const std::string& tensor, const std::vector<std::string>& names);

/// Empty if there is no such tensor.
std::vector<std::string> get_names(const Tensors& tensors, const std::string& tensor);

}  // namespace sayso
