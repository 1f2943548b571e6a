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
      // A true mask is -1 as an integer. Integer units are idle here, and the float ones are not.
      const auto is_least = [&](Vector score) HWY_ATTR {
        return hn::VecFromMask(di, hn::Eq(hn::BitCast(di, score), hn::BitCast(di, least)));
      };
      const auto in_first = is_least(s[0]), in_low = is_least(low);
      const auto last = hn::Set(di, static_cast<std::int32_t>(g * kCodewordGroup + 3));
      const auto cell = last + in_first + in_low + hn::Or(in_low, is_least(s[2]));
      const Vector kept = hn::Load(df, cells + v * kLanes);
      hn::Store(hn::IfThenElse(least < before, hn::BitCast(df, cell), kept), df,
                cells + v * kLanes);
      hn::Store(hn::Min(least, before), df, best + v * kLanes);
    }
  }
}

}  // namespace

void nearest_in_lanes(const PackedCodebook& codebook, MatrixView frames, std::int32_t* cells,
                      float* distances) {
  Buffer<float> workspace((frames.cols + 3) * kTile);
  float* tile = workspace.data();
  float* norms = tile + frames.cols * kTile;
  float* best = norms + kTile;
  float* found = best + kTile;
  for (size_t first = 0; first < frames.rows; first += kTile) {
    const size_t count = HWY_MIN(kTile, frames.rows - first);
    for (size_t lane = 0; lane < count; lane += kLanes) {
      rows_to_lanes(frames[first + lane], frames.stride, HWY_MIN(kLanes, count - lane), frames.cols,
                    tile + lane, kTile);
      Vector norm = hn::Zero(df);
      for (size_t d = 0; d < frames.cols; ++d) {
        float* at = tile + d * kTile + lane;
        const Vector x =
            (hn::Load(df, at) - hn::Set(df, codebook.centre[d])) * hn::Set(df, codebook.scale[d]);
        hn::Store(x, df, at);
        norm = hn::MulAdd(x, x, norm);
      }
      hn::Store(norm, df, norms + lane);
      hn::Store(hn::Set(df, std::numeric_limits<float>::infinity()), df, best + lane);
      hn::Store(hn::Zero(df), df, found + lane);
    }
    search_tile(codebook, tile, frames.cols, best, found);
    std::memcpy(cells + first, found, count * sizeof(float));
    for (size_t i = 0; i < count; ++i) {
      const float distance = norms[i] + best[i];
      distances[first + i] = distance < 0 ? 0 : distance;
    }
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
