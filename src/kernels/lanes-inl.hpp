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

// The reverse.
template <class D>
HWY_INLINE void store_quads(D d, hn::Vec<D> quads, float* const* rows, size_t column) {
  if constexpr (hn::MaxLanes(D()) == 4) {
    hn::StoreU(quads, d, rows[0] + column);
  } else {
    const hn::Half<D> half;
    store_quads(half, hn::LowerHalf(half, quads), rows, column);
    store_quads(half, hn::UpperHalf(half, quads), rows + hn::MaxLanes(half), column);
  }
}

// Transposes the four by four values in each 128-bit block.
HWY_INLINE void transpose_quads(Vector (&v)[4]) {
  const Vector a = hn::InterleaveLower(df, v[0], v[2]), b = hn::InterleaveLower(df, v[1], v[3]);
  const Vector c = hn::InterleaveUpper(df, v[0], v[2]), d = hn::InterleaveUpper(df, v[1], v[3]);
  v[0] = hn::InterleaveLower(df, a, b);
  v[1] = hn::InterleaveUpper(df, a, b);
  v[2] = hn::InterleaveLower(df, c, d);
  v[3] = hn::InterleaveUpper(df, c, d);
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
      Vector quads[4];
      for (size_t i = 0; i < 4; ++i) quads[i] = load_quads(df, rows + i, c);
      transpose_quads(quads);
      for (size_t i = 0; i < 4; ++i) hn::Store(quads[i], df, out + (c + i) * step);
    }
    return;
  }
#endif
  for (size_t c = 0; c < cols; ++c) {
    for (size_t lane = 0; lane < kLanes; ++lane) out[c * step + lane] = rows[lane][c];
  }
}

// The reverse, for the first `count` lanes. The other lanes must repeat the last of those.
HWY_INLINE void lanes_to_rows(const float* HWY_RESTRICT in, size_t cols, size_t count, float* out,
                              size_t stride) {
#if HWY_TARGET != HWY_SCALAR
  if (cols >= 4) {
    float* rows[kLanes];
    for (size_t lane = 0; lane < kLanes; ++lane)
      rows[lane] = out + HWY_MIN(lane, count - 1) * stride;
    for (size_t next = 0; next < cols; next += 4) {
      const size_t c = HWY_MIN(next, cols - 4);
      Vector quads[4];
      for (size_t i = 0; i < 4; ++i) quads[i] = hn::Load(df, in + (c + i) * kLanes);
      transpose_quads(quads);
      for (size_t i = 0; i < 4; ++i) store_quads(df, quads[i], rows + i, c);
    }
    return;
  }
#endif
  for (size_t lane = 0; lane < count; ++lane) {
    for (size_t c = 0; c < cols; ++c) out[lane * stride + c] = in[c * kLanes + lane];
  }
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
