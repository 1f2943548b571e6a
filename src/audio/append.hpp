// Samples onto the end of a Buffer.
#pragma once

#include <algorithm>

#include "sayso/buffer.hpp"

namespace sayso {

/// Quicker than insert(), which with an allocator of our own copies a value at a time.
inline void append(const float* samples, std::size_t count, Buffer<float>& to) {
  to.resize(to.size() + count);
  std::copy_n(samples, count, to.data() + (to.size() - count));
}

}  // namespace sayso
