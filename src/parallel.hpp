// Independent jobs over a number of threads.
#pragma once

#include <cstddef>
#include <functional>

namespace sayso {

using ProgressCallback =
    std::function<void(const char* stage, std::size_t done, std::size_t total)>;

struct Workers {
  std::size_t threads = 1;
  ProgressCallback progress;

  /// Calls job(i) for each i below `count`, and reports progress unless `stage` is null. After a
  /// job throws, no more are started, and the exception of the first in order is thrown again.
  void run(const char* stage, std::size_t count, const std::function<void(std::size_t)>& job) const;
};

}  // namespace sayso
