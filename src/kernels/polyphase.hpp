// A polyphase filter: the inner loop of resampling.
#pragma once

#include <cstddef>

#include "sayso/matrix.hpp"

namespace sayso::kernels {

/// Output n is row (n * step) % phases.rows of `phases`, times the input from (n * step) /
/// phases.rows on, where `position` is n * step for the first output. The length of the rows is a
/// multiple of kMaxLanes. An output does not depend on its place in the call.
void filter_phases(MatrixView phases, std::size_t step, std::size_t position, const float* input,
                   std::size_t count, float* out);

}  // namespace sayso::kernels
