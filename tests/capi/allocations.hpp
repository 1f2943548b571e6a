// This test program's own `operator new`, which can count, fail and inspect.
#pragma once

#include <cstddef>
#include <string_view>

namespace allocations {

/// Of this thread alone.
struct Watch {
  std::size_t count = 0;          ///< Allocations so far.
  std::ptrdiff_t live_bytes = 0;  ///< Allocated and not yet freed.
  std::size_t fail_at = 0;        ///< The allocation with this number throws; zero for none.
  std::string_view secret;        ///< Bytes to look for in each block that is freed.
  std::size_t secrets_freed = 0;  ///< Blocks that held them.
};

Watch& watch();

}  // namespace allocations
