// The instruction sets that kernels are compiled for. Include it before any Highway header.
#pragma once

// Vectors of unknown size cannot be members of the FFT's value type, so Arm uses NEON throughout.
// The rest add compile time and size for no gain in these kernels.
#define HWY_DISABLED_TARGETS \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | HWY_AVX3_DL)

#include <hwy/targets.h>

#include <cstddef>
#include <cstdint>

namespace sayso::kernels {

/// Narrows Highway's choice to the target that SAYSO_SIMD names, once.
void apply_target_override() noexcept;

}  // namespace sayso::kernels

#define SAYSO_DISPATCH(kernel) \
  (::sayso::kernels::apply_target_override(), HWY_DYNAMIC_DISPATCH(kernel))
