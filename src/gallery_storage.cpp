// A gallery file holds its members' names, and their voiceprint files one after another.
#include <filesystem>

#include "gallery_state.hpp"
#include "storage/container.hpp"
#include "storage/names.hpp"

namespace sayso {
namespace {

Gallery open_gallery(const Model& model, const SharedBytes& bytes) {
  const Tensors tensors = unseal(kGalleryKind, bytes);
  require_model(model, tensors.text("fingerprint"), "gallery");
  const std::vector<std::string> names = get_names(tensors, "names");
  const auto* sizes = tensors.get("sizes", ElementType::u32, 1, names.size()).as<std::uint32_t>();
  std::string_view rest = tensors.get("voiceprints", ElementType::u8).bytes.text();
  Gallery gallery(model);
  for (std::size_t i = 0; i < names.size(); ++i) {
    require(sizes[i] <= rest.size(), "the gallery's voiceprints are cut short",
            Status::damaged_data);
    // Each gets a copy of its own, so that removing a member frees and wipes their bytes.
    gallery.add(names[i], Voiceprint::load(rest.data(), sizes[i], model));
    rest.remove_prefix(sizes[i]);
  }
  return gallery;
}

std::string real_path(const std::string& path) {
  std::error_code ignored;
  const std::filesystem::path real = std::filesystem::weakly_canonical(
      std::filesystem::absolute(std::filesystem::u8path(path), ignored), ignored);
  return real.empty() ? path : real.u8string();
}

std::optional<std::string> checksum_on_disk(const std::string& path) {
  try {
    std::string start(kChecksumEnd, '\0');
    InputFile(path).fill(start.data(), start.size());
    return std::string(stated_checksum(start));
  } catch (const Error& error) {
    if (error.status() != Status::file_not_found) throw;
    return {};
  }
}

}  // namespace

Gallery Gallery::load(const void* bytes, std::size_t size, const Model& model) {
  return open_gallery(model, copy_container(kGalleryKind, bytes, size));
}

Gallery Gallery::load_file(const std::string& path, const Model& model) {
  return load_container(kGalleryKind, path, [&](const SharedBytes& bytes) {
    Gallery gallery = open_gallery(model, bytes);
    gallery.state_->known_files[real_path(path)] = stated_checksum(bytes.text());
    return gallery;
  });
}

Bytes Gallery::save() const {
  std::vector<std::string> names;
  std::vector<SharedBytes> files;
  {
    const auto lock = state_->reading();
    for (const auto& [name, row] : state_->rows) {
      names.push_back(name);
      files.push_back(state_->members[row].voiceprint.data().bytes);
    }
  }
  std::vector<std::uint32_t> sizes;
  std::size_t total = 0;
  for (const SharedBytes& file : files)
    total += sizes.emplace_back(static_cast<std::uint32_t>(file.size));
  Bytes joined(total);
  std::uint8_t* next = joined.data();
  for (const SharedBytes& file : files) next = std::copy_n(file.data.get(), file.size, next);

  Tensors tensors;
  tensors.metadata["fingerprint"] = model().fingerprint();
  put_names(tensors, "names", names);
  tensors.put("sizes", ElementType::u32, 1, sizes.size(), sizes.data());
  tensors.tensors["voiceprints"] = {ElementType::u8, 1, total, SharedBytes(std::move(joined))};
  return seal(kGalleryKind, std::move(tensors));
}

void Gallery::save_file(const std::string& path, Overwrite overwrite) const {
  const std::lock_guard lock(state_->saving);
  const Bytes bytes = save();
  std::string checksum(
      stated_checksum({reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  std::string& known = state_->known_files[real_path(path)];
  const auto check_unchanged = [&] {
    if (overwrite == Overwrite::yes || known.empty() ||
        checksum_on_disk(path).value_or(known) == known)
      return;
    throw Error(Status::conflict, path +
                                      ": somebody else has saved this gallery since it was read; "
                                      "load it again and repeat the change");
  };
  write_file(path, bytes.data(), bytes.size(),
             {overwrite == Overwrite::yes || !known.empty(), true, check_unchanged});
  known = std::move(checksum);
}

}  // namespace sayso
