#include <iostream>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "json.hpp"
#include "sayso/version.hpp"
#include "storage/container.hpp"

namespace sayso::cli {
namespace {

Json describe(const Arguments& arguments) {
  const auto parsed = [](const std::string& text) {
    return parse_json(text, Status::internal_error);
  };
  const std::string& path = arguments.first;
  if (path.empty()) return parsed(chosen_model(arguments).describe());
  const std::string kind = kind_of_file(path);
  if (kind == kModelKind.name) return parsed(Model::load_file(path).describe());
  // Without its Model, a file can still say which one it needs.
  const Kind& expected = kind == kGalleryKind.name ? kGalleryKind : kVoiceprintKind;
  const std::string fingerprint = load_container(expected, path, [&](const SharedBytes& bytes) {
    return unseal(expected, bytes).text("fingerprint");
  });
  const Model model = chosen_model(arguments);
  if (fingerprint != model.fingerprint()) {
    return {{"kind", kind},
            {"fingerprint", fingerprint},
            {"note", "give its Model with --model to see more"}};
  }
  if (kind == kVoiceprintKind.name) return parsed(Voiceprint::load_file(path, model).describe());
  return {{"kind", kind},
          {"fingerprint", fingerprint},
          {"members", Gallery::load_file(path, model).size()}};
}

std::string plain(const Json& value) {
  if (value.is_number_float()) return fixed(value.get<double>(), 1);
  if (!value.is_array()) return value.is_string() ? value.get<std::string>() : value.dump();
  std::string text;
  bool pairs = false;
  for (const Json& item : value) {
    const std::string name = item.get<std::string>();
    const bool pair = name.find('+') != std::string::npos;
    pairs = pairs || pair;
    if (!pair) text += (text.empty() ? "" : " ") + name;
  }
  return pairs ? text + ", and any a+b" : text;
}

}  // namespace

int run_info(const Arguments& arguments) {
  Json json = {{"version", version()}, {"simd", simd_target()}};
  json.update(describe(arguments));
  if (arguments.json) {
    std::cout << json.dump(2) << '\n';
    return kDone;
  }
  for (const auto& item : json.items()) {
    if (item.key() == "recipe" || item.value().empty()) continue;
    std::cout << item.key() << ':' << std::string(17 - item.key().size(), ' ')
              << printable(plain(item.value())) << '\n';
  }
  return kDone;
}

}  // namespace sayso::cli
