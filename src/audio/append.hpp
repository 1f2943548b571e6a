// Samples onto the end of a Buffer.
#pragma once

#include <algorithm>

#include "sayso/buffer.hpp"

namespace sayso {

/// Adds `count` zeros. It grows with room to spare, so that a stream whose batches vary in length
/// soon stops allocating.
inline void extend(Buffer<float>& buffer, std::size_t count) {
  const std::size_t size = buffer.size() + count;
  if (size > buffer.capacity())
    buffer.reserve(std::max(2 * buffer.capacity(), size + std::min<std::size_t>(size / 2, 32768)));
  buffer.resize(size);
}

/// Quicker than insert(), which with an allocator of our own copies a value at a time.
inline void append(const float* samples, std::size_t count, Buffer<float>& to) {
  extend(to, count);
  std::copy_n(samples, count, to.data() + (to.size() - count));
}

}  // namespace sayso
