/// @file
/// Which library is running, and on which instructions.
#pragma once

namespace sayso {

/// The release, as "major.minor.patch".
const char* version() noexcept;

/// The instruction set that the kernels use on this processor, such as "AVX2" or "NEON".
///
/// The environment variable `SAYSO_SIMD` names a lower one to use instead, for tests.
const char* simd_target() noexcept;

}  // namespace sayso
