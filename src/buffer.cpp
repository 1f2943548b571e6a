#include "sayso/buffer.hpp"

#include <cstring>

namespace sayso {

void wipe(void* data, std::size_t bytes) noexcept {
  // The compiler cannot know what a volatile pointer calls, so it cannot drop the call.
  static void* (*const volatile fill)(void*, int, std::size_t) = std::memset;
  if (bytes != 0) fill(data, 0, bytes);
}

}  // namespace sayso
