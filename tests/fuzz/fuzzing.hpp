// What the fuzzers share. Any sayso::Error is a proper refusal; any other exception is a finding.
#pragma once

#include <cmath>
#include <cstdlib>
#include <cstring>

#include "sayso/result.hpp"
#include "storage/container.hpp"

namespace fuzzing {

inline void expect(bool condition) {
  if (!condition) std::abort();
}

template <class Action>
void refusable(Action action) {
  try {
    action();
  } catch (const sayso::Error& error) {
    expect(error.status() != sayso::Status::internal_error && *error.what() != '\0');
  }
}

inline void check(const sayso::Result& result) {
  expect(!std::isnan(result.score) && !std::isnan(result.raw_score) &&
         !std::isnan(result.threshold));
  expect(!result.accepted() || std::isfinite(result.score));
}

/// The input for a stored file is its header, a zero byte and its body. This gives them the right
/// length and checksum, so that mutations reach what lies behind those.
inline sayso::Bytes sealed(const std::uint8_t* data, std::size_t size) {
  const std::uint8_t *end = data + size, *cut = std::find(data, end, 0);
  const std::uint64_t header_size = (cut - data + 7) / 8 * 8;
  sayso::Bytes bytes(8 + header_size + (end - cut) - (cut != end ? 1 : 0));
  std::memcpy(bytes.data(), &header_size, 8);
  std::fill(std::copy(data, cut, bytes.data() + 8), bytes.data() + 8 + header_size, ' ');
  if (cut != end) std::copy(cut + 1, end, bytes.data() + 8 + header_size);
  if (bytes.size() >= sayso::kChecksumEnd) sayso::set_checksum(bytes);
  return bytes;
}

/// The input of which sealed() makes `bytes`.
inline std::string unsealed(const sayso::Bytes& bytes) {
  std::uint64_t header_size = 0;
  std::memcpy(&header_size, bytes.data(), 8);
  return std::string(bytes.begin() + 8, bytes.end()).insert(header_size, 1, '\0');
}

}  // namespace fuzzing
