#include "kernels/nearest.hpp"

#include <cstring>
#include <limits>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/nearest.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE {
namespace {

// Three vectors of frames by four codewords fill the sixteen registers of AVX2.
constexpr size_t kVectors = 3;
constexpr size_t kTile = kVectors * kLanes;

HWY_INLINE void score_group(const float* HWY_RESTRICT group, const float* HWY_RESTRICT tile,
                            size_t dimensions, Vector (&sums)[kVectors][kCodewordGroup]) {
  for (size_t k = 0; k < kCodewordGroup; ++k) {
    for (auto& row : sums) row[k] = hn::Set(df, group[k]);
  }
  size_t d = 0;
  do {
    group += kCodewordGroup;
    Vector x[kVectors];
    for (size_t v = 0; v < kVectors; ++v) x[v] = hn::Load(df, tile + d * kTile + v * kLanes);
    for (size_t k = 0; k < kCodewordGroup; ++k) {
      const Vector c = hn::Set(df, group[k]);
      for (size_t v = 0; v < kVectors; ++v) sums[v][k] = hn::MulAdd(x[v], c, sums[v][k]);
    }
  } while (++d < dimensions);
}

HWY_NOINLINE void search_tile(const PackedCodebook& codebook, const float* HWY_RESTRICT tile,
                              size_t dimensions, float* HWY_RESTRICT best,
                              float* HWY_RESTRICT cells) {
  for (size_t g = 0; g < codebook.group_count; ++g) {
    Vector sums[kVectors][kCodewordGroup];
    score_group(codebook.groups + g * (dimensions + 1) * kCodewordGroup, tile, dimensions, sums);
    for (size_t v = 0; v < kVectors; ++v) {
      const Vector(&s)[kCodewordGroup] = sums[v];
      const Vector low = hn::Min(s[0], s[1]), high = hn::Min(s[2], s[3]);
      const Vector least = hn::Min(low, high), before = hn::Load(df, best + v * kLanes);
      const auto cell = [&](size_t k) HWY_ATTR {
        return hn::BitCast(df, hn::Set(di, static_cast<std::int32_t>(g * kCodewordGroup + k)));
      };
      const Vector nearest =
          hn::IfThenElse(high < low, hn::IfThenElse(s[3] < s[2], cell(3), cell(2)),
                         hn::IfThenElse(s[1] < s[0], cell(1), cell(0)));
      const Vector kept = hn::Load(df, cells + v * kLanes);
      hn::Store(hn::IfThenElse(least < before, nearest, kept), df, cells + v * kLanes);
      hn::Store(hn::Min(least, before), df, best + v * kLanes);
    }
  }
}

}  // namespace

void nearest_in_lanes(const PackedCodebook& codebook, MatrixView frames, std::int32_t* cells,
                      float* distances) {
  Buffer<float> workspace((frames.cols + 2) * kTile);
  float* tile = workspace.data();
  float* best = tile + frames.cols * kTile;
  float* found = best + kTile;
  for (size_t first = 0; first < frames.rows; first += kTile) {
    const size_t count = HWY_MIN(kTile, frames.rows - first);
    for (size_t lane = 0; lane < count; lane += kLanes) {
      rows_to_lanes(frames[first + lane], frames.stride, HWY_MIN(kLanes, count - lane), frames.cols,
                    tile + lane, kTile);
    }
    Vector norms[kVectors];
    for (size_t v = 0; v < kVectors; ++v) {
      norms[v] = hn::Zero(df);
      hn::Store(hn::Set(df, std::numeric_limits<float>::infinity()), df, best + v * kLanes);
      hn::Store(hn::Zero(df), df, found + v * kLanes);
    }
    for (size_t d = 0; d < frames.cols; ++d) {
      const Vector centre = hn::Set(df, codebook.centre[d]), scale = hn::Set(df, codebook.scale[d]);
      for (size_t v = 0; v < kVectors; ++v) {
        float* at = tile + d * kTile + v * kLanes;
        const Vector x = (hn::Load(df, at) - centre) * scale;
        hn::Store(x, df, at);
        norms[v] = hn::MulAdd(x, x, norms[v]);
      }
    }
    search_tile(codebook, tile, frames.cols, best, found);
    for (size_t v = 0; v < kVectors; ++v) {
      const Vector distance = norms[v] + hn::Load(df, best + v * kLanes);
      hn::Store(hn::IfThenZeroElse(distance < hn::Zero(df), distance), df, best + v * kLanes);
    }
    std::memcpy(cells + first, found, count * sizeof(float));
    std::memcpy(distances + first, best, count * sizeof(float));
  }
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sayso::kernels {

HWY_EXPORT(nearest_in_lanes);

void find_nearest(const PackedCodebook& codebook, MatrixView frames, std::int32_t* cells,
                  float* distances) {
  SAYSO_DISPATCH(nearest_in_lanes)(codebook, frames, cells, distances);
}

}  // namespace sayso::kernels
#endif
