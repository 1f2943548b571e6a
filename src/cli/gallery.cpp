#include <filesystem>
#include <iostream>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "json.hpp"

namespace sayso::cli {
namespace {

int save_gallery(const Arguments& arguments, const Gallery& gallery) {
  gallery.save_file(arguments.first);
  if (arguments.json) {
    std::cout << Json{{"members", gallery.size()}}.dump() << '\n';
  } else {
    std::cout << printable(arguments.first) << " has " << gallery.size()
              << (gallery.size() == 1 ? " member\n" : " members\n");
  }
  return kDone;
}

}  // namespace

int run_gallery_add(const Arguments& arguments) {
  const Model model = chosen_model(arguments);
  const bool exists = std::filesystem::exists(std::filesystem::u8path(arguments.first));
  Gallery gallery = exists ? Gallery::load_file(arguments.first, model) : Gallery(model);
  for_each_member(arguments.rest, model,
                  [&](const std::string& name, const Voiceprint& voiceprint) {
                    gallery.add(name, voiceprint);
                  });
  return save_gallery(arguments, gallery);
}

int run_gallery_replace(const Arguments& arguments) {
  Gallery gallery = Gallery::load_file(arguments.first, chosen_model(arguments));
  for_each_member(arguments.rest, gallery.model(),
                  [&](const std::string& name, const Voiceprint& voiceprint) {
                    gallery.replace(name, voiceprint);
                  });
  return save_gallery(arguments, gallery);
}

int run_gallery_remove(const Arguments& arguments) {
  Gallery gallery = Gallery::load_file(arguments.first, chosen_model(arguments));
  for (const std::string& name : arguments.rest) gallery.remove(name);
  return save_gallery(arguments, gallery);
}

int run_gallery_list(const Arguments& arguments) {
  const std::vector<std::string> names =
      Gallery::load_file(arguments.first, chosen_model(arguments)).names();
  if (arguments.json) {
    std::cout << Json(names).dump() << '\n';
    return kDone;
  }
  for (const std::string& name : names) std::cout << printable(name) << '\n';
  return kDone;
}

}  // namespace sayso::cli
