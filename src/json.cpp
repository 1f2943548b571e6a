#include "json.hpp"

namespace sayso {

Json parse_json(std::string_view text, Status status) {
  constexpr int kMaxDepth = 16;
  constexpr std::size_t kMaxKeys = 4096;
  std::vector<std::set<std::string>> keys;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
    require(depth <= kMaxDepth, "the JSON is nested more than 16 deep", status);
    if (event == Json::parse_event_t::object_start) keys.emplace_back();
    if (event == Json::parse_event_t::object_end) keys.pop_back();
    if (event == Json::parse_event_t::key) {
      const auto& key = value.get_ref<const std::string&>();
      if (!keys.back().insert(key).second)
        throw Error(status, "the key \"" + key + "\" is given twice");
      require(keys.back().size() <= kMaxKeys, "a JSON object has more than 4096 keys", status);
    }
    return true;
  };
  try {
    return Json::parse(text.begin(), text.end(), watch, true, true);
  } catch (const Json::exception& error) {
    const std::string message = error.what();
    throw Error(status, "not valid JSON:" + message.substr(message.find(']') + 1, 300));
  }
}

}  // namespace sayso
