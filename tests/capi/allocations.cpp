#include "capi/allocations.hpp"

#include <cstdlib>
#include <cstring>
#include <new>

namespace allocations {

Watch& watch() {
  thread_local Watch state;
  return state;
}

namespace {

// Each block follows a header that holds its size, and is as long as the widest alignment.
constexpr std::size_t kHeader = 64;

void* allocate(std::size_t size) {
  Watch& w = watch();
  void* block = nullptr;
  if (++w.count == w.fail_at || size > (std::size_t{1} << 40) ||
      posix_memalign(&block, kHeader, kHeader + size) != 0) {
    throw std::bad_alloc();
  }
  std::memcpy(block, &size, sizeof size);
  w.live_bytes += static_cast<std::ptrdiff_t>(size);
  return static_cast<char*>(block) + kHeader;
}

void release(void* data) {
  if (data == nullptr) return;
  char* bytes = static_cast<char*>(data);
  std::size_t size = 0;
  std::memcpy(&size, bytes - kHeader, sizeof size);
  Watch& w = watch();
  w.live_bytes -= static_cast<std::ptrdiff_t>(size);
  if (!w.secret.empty() && std::string_view(bytes, size).find(w.secret) != std::string_view::npos)
    ++w.secrets_freed;
  std::free(bytes - kHeader);
}

}  // namespace
}  // namespace allocations

void* operator new(std::size_t size) { return allocations::allocate(size); }
void* operator new(std::size_t size, std::align_val_t) { return allocations::allocate(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  try {
    return allocations::allocate(size);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}
void operator delete(void* data) noexcept { allocations::release(data); }
void operator delete(void* data, std::size_t) noexcept { allocations::release(data); }
void operator delete(void* data, std::align_val_t) noexcept { allocations::release(data); }
void operator delete(void* data, std::size_t, std::align_val_t) noexcept {
  allocations::release(data);
}
