// Nearest-codeword search.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sayso/matrix.hpp"

namespace sayso::kernels {

/// Codewords are stored in groups of this many, interleaved by dimension.
constexpr std::size_t kCodewordGroup = 4;

/// A codebook in the form that is searched: |x - c|^2 = |x|^2 + (|c|^2 - 2 c . x).
struct PackedCodebook {
  /// Per group: |c|^2 of each codeword (infinite for padding), then -2 c by dimension.
  const float* groups;
  std::size_t group_count;
  /// A frame x is searched as (x - centre) * scale. Centring keeps the sum above from cancelling.
  const float* centre;
  const float* scale;
};

/// For each frame, the first of its nearest codewords and the squared distance to it.
void find_nearest(const PackedCodebook& codebook, MatrixView frames, std::int32_t* cells,
                  float* distances);

}  // namespace sayso::kernels
