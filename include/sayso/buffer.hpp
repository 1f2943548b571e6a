/// @file
/// Memory for audio and biometric data, wiped when it is freed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace sayso {

/// Zeroes memory in a way that the optimiser cannot remove.
void wipe(void* data, std::size_t bytes) noexcept;

/// An allocator that aligns to a cache line, and wipes what it frees.
template <class T>
struct WipingAllocator {
  using value_type = T;  ///< What is allocated.

  WipingAllocator() = default;
  /// Rebinds from another element type.
  template <class U>
  WipingAllocator(const WipingAllocator<U>& /*other*/) noexcept {}

  /// Room for `count` elements.
  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new (count * sizeof(T), std::align_val_t{64}));
  }
  /// Wipes and frees `count` elements at `data`.
  void deallocate(T* data, std::size_t count) noexcept {
    wipe(data, count * sizeof(T));
    ::operator delete (data, std::align_val_t{64});
  }
  /// Any two are interchangeable.
  bool operator==(const WipingAllocator& /*other*/) const noexcept { return true; }
  /// Any two are interchangeable.
  bool operator!=(const WipingAllocator& /*other*/) const noexcept { return false; }
};

/// A vector that is wiped when it is freed or grows.
template <class T>
using Buffer = std::vector<T, WipingAllocator<T>>;

/// The stored form of a Model, Voiceprint or Gallery.
using Bytes = Buffer<std::uint8_t>;

}  // namespace sayso
