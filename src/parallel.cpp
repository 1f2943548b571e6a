#include "parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace sayso {

void Workers::run(const char* stage, std::size_t count,
                  const std::function<void(std::size_t)>& job) const {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t done = 0, failed_job = count;
  std::exception_ptr failure;
  const auto work = [&]() noexcept {
    for (std::size_t i = next++; i < count; i = next++) {
      try {
        job(i);
        const std::lock_guard lock(mutex);
        if (stage != nullptr && progress && !failure) progress(stage, ++done, count);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (i < failed_job) failure = std::current_exception();
        failed_job = std::min(failed_job, i);
      }
    }
  };
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < std::min(threads, count)) helpers.emplace_back(work);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // The threads that did start do all the work.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace sayso
