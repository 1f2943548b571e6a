// A temporary folder that lasts as long as a test.
#pragma once

#include <filesystem>
#include <random>
#include <string>

struct Folder {
  Folder() { std::filesystem::create_directory(root); }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() { std::filesystem::remove_all(root); }

  std::string operator/(const std::string& name) const { return root.u8string() + "/" + name; }
  auto entries() const { return std::distance(std::filesystem::directory_iterator(root), {}); }

  std::filesystem::path root = std::filesystem::temp_directory_path() /
                               ("sayso-test-" + std::to_string(std::random_device()()));
};
