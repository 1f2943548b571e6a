#include "storage/names.hpp"

#include "json.hpp"

namespace sayso {

void validate_name(const std::string& name) {
  require(!name.empty() && name.find('\0') == std::string::npos,
          "a name must not be empty or hold a zero byte");
  require(name.size() <= kMaxNameBytes, "a name has at most 1024 bytes", Status::limit_exceeded);
  try {
    static_cast<void>(Json(name).dump());
  } catch (const Json::type_error&) {
    throw Error(Status::invalid_argument, "a name must be UTF-8 text");
  }
}

void put_names(Tensors& tensors, const std::string& tensor, const std::vector<std::string>& names) {
  std::string joined;
  for (const std::string& name : names) joined += name + '\0';
  tensors.put_text(tensor, joined);
}

std::vector<std::string> get_names(const Tensors& tensors, const std::string& tensor) {
  std::vector<std::string> names;
  if (!tensors.has(tensor)) return names;
  for (std::string_view rest = tensors.get(tensor, ElementType::u8).bytes.text(); !rest.empty();) {
    const std::size_t end = rest.find('\0');
    require(end > 0 && end <= kMaxNameBytes, "a list of names is malformed", Status::damaged_data);
    names.emplace_back(rest.substr(0, end));
    rest.remove_prefix(end + 1);
  }
  return names;
}

}  // namespace sayso
