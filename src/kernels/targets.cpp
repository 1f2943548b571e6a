#include "kernels/targets.hpp"

#include <cstdlib>
#include <string_view>

#include "sayso/version.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/targets.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

namespace sayso::kernels::HWY_NAMESPACE {
std::int64_t this_target() { return HWY_TARGET; }
}  // namespace sayso::kernels::HWY_NAMESPACE

#if HWY_ONCE
namespace sayso {
namespace kernels {

HWY_EXPORT(this_target);

void apply_target_override() noexcept {
  [[maybe_unused]] static const bool applied = [] {
    const char* wanted = std::getenv("SAYSO_SIMD");
    if (wanted == nullptr) return false;
    for (std::int64_t rest = HWY_TARGETS; rest != 0; rest &= rest - 1) {
      const std::int64_t target = rest & -rest;
      // Better targets have lower bits.
      if (std::string_view(wanted) == hwy::TargetName(target)) hwy::DisableTargets(target - 1);
    }
    return true;
  }();
}

const char* target_name() { return hwy::TargetName(SAYSO_DISPATCH(this_target)()); }

}  // namespace kernels

const char* simd_target() noexcept { return kernels::target_name(); }
const char* version() noexcept { return SAYSO_VERSION; }

}  // namespace sayso
#endif
