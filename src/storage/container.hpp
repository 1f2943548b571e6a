// The container of Models, voiceprints and galleries: tensors with a kind, a version and a
// checksum.
#pragma once

#include <string>
#include <string_view>

#include "storage/file.hpp"
#include "storage/tensors.hpp"

namespace sayso {

constexpr int kFormatVersion = 1;

/// What a container holds, and the most bytes that it may have.
struct Kind {
  const char* name;
  std::uint64_t max_bytes;
};
constexpr Kind kModelKind{"model", 1ULL << 30};
constexpr Kind kVoiceprintKind{"voiceprint", 1ULL << 24};
constexpr Kind kGalleryKind{"gallery", 1ULL << 35};

/// The 64-bit XXH3 hash of the parts, as 16 hexadecimal digits.
std::string hash_of(const std::vector<std::string_view>& parts);

Bytes seal(const Kind& kind, Tensors tensors);

/// Writes into a container the checksum that its other bytes call for.
void set_checksum(Bytes& bytes);

/// Refuses a change to any byte, another kind and a newer version, each with its own message.
Tensors unseal(const Kind& kind, const SharedBytes& bytes);

/// The checksum that a container states within its first kChecksumEnd bytes; empty if none.
std::string_view stated_checksum(std::string_view bytes);
constexpr std::size_t kChecksumEnd = 53;

/// A copy of a caller's bytes, refused before the copy if there are too many.
SharedBytes copy_container(const Kind& kind, const void* bytes, std::size_t size);

/// A file's bytes. One that is too large, or does not begin as a container, is not read further.
SharedBytes read_container(const Kind& kind, const std::string& path);

/// Runs `load` on a file's bytes, and puts the path before the message of any error.
template <class Load>
auto load_container(const Kind& kind, const std::string& path, Load load) {
  const SharedBytes bytes = read_container(kind, path);
  try {
    return load(bytes);
  } catch (const Error& error) {
    throw Error(error.status(), path + ": " + error.what());
  }
}

}  // namespace sayso
