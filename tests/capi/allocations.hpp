// This test program's own `operator new`, which can count, fail and inspect.
#pragma once

#include <cstddef>

namespace allocations {

/// Of this thread alone.
struct Watch {
  std::size_t count = 0;          ///< Allocations so far.
  std::ptrdiff_t live_bytes = 0;  ///< Allocated and not yet freed.
  std::size_t fail_at = 0;        ///< The allocation with this number throws; zero for none.
  std::size_t freed_unwiped = 0;  ///< Buffers that still held something when they were freed.
};

Watch& watch();

}  // namespace allocations
