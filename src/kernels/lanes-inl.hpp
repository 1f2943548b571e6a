// Helpers for kernels that give each frame a lane. Highway includes this once per target.
#if defined(SAYSO_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SAYSO_LANES_INL
#undef SAYSO_LANES_INL
#else
#define SAYSO_LANES_INL
#endif

#include <hwy/highway.h>

#include <type_traits>

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using std::size_t;

using Floats = hn::ScalableTag<float>;
using Ints = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;
constexpr Floats df;
constexpr Ints di;
constexpr size_t kLanes = hn::MaxLanes(df);

HWY_INLINE float sum_of(Vector v) { return hn::GetLane(hn::SumOfLanes(df, v)); }

// Calls tile(height, first) to cover rows `first` to `count`, kRows at a time and then by halves.
// The height is a std::integral_constant.
template <size_t kRows, class Tile>
HWY_INLINE void for_each_tile(size_t count, const Tile& tile, size_t first = 0) {
  for (; first + kRows <= count; first += kRows)
    tile(std::integral_constant<size_t, kRows>(), first);
  if constexpr (kRows > 1) for_each_tile<kRows / 2>(count, tile, first);
}

// Calls step(tag, first) to cover `size` floats: with whole vectors, then with fewer lanes.
template <class Step>
HWY_INLINE void for_each_vector(size_t size, const Step& step) {
  const hn::CappedTag<float, 4> narrow;
  size_t i = 0;
  for (; i + kLanes <= size; i += kLanes) step(df, i);
  for (; i + hn::MaxLanes(narrow) <= size; i += hn::MaxLanes(narrow)) step(narrow, i);
  for (; i < size; ++i) step(hn::CappedTag<float, 1>(), i);
}

#if HWY_TARGET != HWY_SCALAR
// Four values from `column` of rows[0], rows[4], ..., one row to each 128-bit block.
template <class D>
HWY_INLINE hn::Vec<D> load_quads(D d, const float* const* rows, size_t column) {
  if constexpr (hn::MaxLanes(D()) == 4) {
    return hn::LoadU(d, rows[0] + column);
  } else {
    const hn::Half<D> half;
    return hn::Combine(d, load_quads(half, rows + hn::MaxLanes(half), column),
                       load_quads(half, rows, column));
  }
}
#endif

// out[c * step + lane] = column c of row `lane`. Lanes past `count` repeat the last row.
HWY_INLINE void rows_to_lanes(const float* first, size_t stride, size_t count, size_t cols,
                              float* HWY_RESTRICT out, size_t step = kLanes) {
  const float* rows[kLanes];
  for (size_t lane = 0; lane < kLanes; ++lane)
    rows[lane] = first + HWY_MIN(lane, count - 1) * stride;
#if HWY_TARGET != HWY_SCALAR
  if (cols >= 4) {
    for (size_t next = 0; next < cols; next += 4) {
      const size_t c = HWY_MIN(next, cols - 4);
      const Vector r0 = load_quads(df, rows, c), r1 = load_quads(df, rows + 1, c);
      const Vector r2 = load_quads(df, rows + 2, c), r3 = load_quads(df, rows + 3, c);
      const Vector a = hn::InterleaveLower(df, r0, r2), b = hn::InterleaveLower(df, r1, r3);
      const Vector e = hn::InterleaveUpper(df, r0, r2), f = hn::InterleaveUpper(df, r1, r3);
      hn::Store(hn::InterleaveLower(df, a, b), df, out + c * step);
      hn::Store(hn::InterleaveUpper(df, a, b), df, out + (c + 1) * step);
      hn::Store(hn::InterleaveLower(df, e, f), df, out + (c + 2) * step);
      hn::Store(hn::InterleaveUpper(df, e, f), df, out + (c + 3) * step);
    }
    return;
  }
#endif
  for (size_t c = 0; c < cols; ++c) {
    for (size_t lane = 0; lane < kLanes; ++lane) out[c * step + lane] = rows[lane][c];
  }
}

// The reverse, for the first `count` lanes.
HWY_INLINE void lanes_to_rows(const float* HWY_RESTRICT in, size_t cols, size_t count,
                              float* HWY_RESTRICT out, size_t stride) {
  for (size_t lane = 0; lane < count; ++lane) {
    for (size_t c = 0; c < cols; ++c) out[lane * stride + c] = in[c * kLanes + lane];
  }
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
