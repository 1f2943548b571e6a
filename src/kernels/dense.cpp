#include "kernels/dense.hpp"

#include <cmath>
#include <limits>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/dense.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/contrib/math/math-inl.h>

#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE {
namespace {

template <size_t kRows, size_t kVectors, class D>
HWY_INLINE void product_tile(D d, Strided a, MatrixView b, float* HWY_RESTRICT out, size_t stride) {
  constexpr size_t kWidth = hn::MaxLanes(D());
  hn::Vec<D> sums[kRows][kVectors];
  for (size_t r = 0; r < kRows; ++r) {
    for (size_t v = 0; v < kVectors; ++v) sums[r][v] = hn::LoadU(d, out + r * stride + v * kWidth);
  }
  size_t k = 0;
  do {
    hn::Vec<D> right[kVectors];
    for (size_t v = 0; v < kVectors; ++v) right[v] = hn::LoadU(d, b[k] + v * kWidth);
    for (size_t r = 0; r < kRows; ++r) {
      const auto left = hn::Set(d, a.data[r * a.row_step + k * a.column_step]);
      for (size_t v = 0; v < kVectors; ++v) sums[r][v] = hn::MulAdd(left, right[v], sums[r][v]);
    }
  } while (++k < b.rows);
  for (size_t r = 0; r < kRows; ++r) {
    for (size_t v = 0; v < kVectors; ++v) hn::StoreU(sums[r][v], d, out + r * stride + v * kWidth);
  }
}

// Does the columns from `column` that fill whole tiles, and returns the first one left.
template <size_t kVectors, class D>
HWY_NOINLINE size_t product_columns(D d, Strided a, MatrixView b, size_t column, float* out,
                                    size_t stride) {
  // Enough sums to keep two multipliers busy, and few enough for sixteen registers.
  constexpr size_t kRows = kVectors == 1 ? 8 : 6, kWidth = kVectors * hn::MaxLanes(D());
  for (; column + kWidth <= b.cols; column += kWidth) {
    const MatrixView panel = b.middle_cols(column, kWidth);
    for_each_tile<kRows>(a.rows, [&](auto height, size_t r) HWY_ATTR {
      const Strided rows{a.data + r * a.row_step, 0, a.row_step, a.column_step};
      product_tile<decltype(height)::value, kVectors>(d, rows, panel, out + r * stride + column,
                                                      stride);
    });
  }
  return column;
}

template <class D, class Integer>
HWY_INLINE hn::Vec<D> load_as_float(D d, const Integer* values) {
  const hn::Rebind<Integer, D> narrow;
  return hn::ConvertTo(d, hn::PromoteTo(hn::RebindToSigned<D>(), hn::LoadU(narrow, values)));
}

}  // namespace

void product_blocks(Strided a, MatrixView b, float* out, size_t stride) {
  // A block of `a` stays in the second cache and a panel of `b` in the first.
  constexpr size_t kDepth = 256, kHeight = 240;
  for (size_t k = 0; k < b.rows; k += kDepth) {
    const MatrixView right = b.middle_rows(k, HWY_MIN(kDepth, b.rows - k));
    for (size_t r = 0; r < a.rows; r += kHeight) {
      const Strided left{a.data + r * a.row_step + k * a.column_step, HWY_MIN(kHeight, a.rows - r),
                         a.row_step, a.column_step};
      float* rows = out + r * stride;
      size_t column = product_columns<2>(df, left, right, 0, rows, stride);
      column = product_columns<1>(df, left, right, column, rows, stride);
      if constexpr (kLanes > 8)
        column = product_columns<1>(hn::CappedTag<float, 8>(), left, right, column, rows, stride);
      column = product_columns<1>(hn::CappedTag<float, 4>(), left, right, column, rows, stride);
      product_columns<1>(hn::CappedTag<float, 1>(), left, right, column, rows, stride);
    }
  }
}

void softmax_each(float* rows, size_t count, size_t cols) {
  const size_t whole = cols - cols % kLanes;
  // Weights below e^-30 change nothing, and their products would be slow denormal numbers.
  constexpr float kLeast = -30;
  for (float* row = rows; row < rows + count * cols; row += cols) {
    Vector tops = hn::Set(df, row[0]);
    for (size_t c = 0; c < whole; c += kLanes) tops = hn::Max(tops, hn::LoadU(df, row + c));
    float top = hn::GetLane(hn::MaxOfLanes(df, tops));
    for (size_t c = whole; c < cols; ++c) top = HWY_MAX(top, row[c]);
    Vector sums = hn::Zero(df);
    for (size_t c = 0; c < whole; c += kLanes) {
      const Vector e =
          hn::Exp(df, hn::Max(hn::LoadU(df, row + c) - hn::Set(df, top), hn::Set(df, kLeast)));
      hn::StoreU(e, df, row + c);
      sums += e;
    }
    float sum = sum_of(sums);
    for (size_t c = whole; c < cols; ++c) sum += row[c] = std::exp(HWY_MAX(row[c] - top, kLeast));
    const float scale = 1 / sum;
    for (size_t c = 0; c < cols; ++c) row[c] *= scale;
  }
}

void dot_each_row(const std::int8_t* rows, size_t count, size_t cols, const float* x, float* out) {
  // Rows that are read side by side share the loads of `x`, and come sooner from a far cache.
  for_each_tile<kLanes == 16 ? 4 : 2>(count, [&](auto height, size_t first) HWY_ATTR {
    constexpr size_t kRows = decltype(height)::value;
    const std::int8_t* row = rows + first * cols;
    Vector sums[kRows][4];
    for (auto& of_row : sums) {
      for (Vector& sum : of_row) sum = hn::Zero(df);
    }
    size_t c = 0;
    for (; c + 4 * kLanes <= cols; c += 4 * kLanes) {
      for (size_t v = 0; v < 4; ++v) {
        const size_t at = c + v * kLanes;
        const Vector right = hn::LoadU(df, x + at);
        for (size_t r = 0; r < kRows; ++r)
          sums[r][v] = hn::MulAdd(load_as_float(df, row + r * cols + at), right, sums[r][v]);
      }
    }
    for (size_t r = 0; r < kRows; ++r) {
      float sum = sum_of((sums[r][0] + sums[r][1]) + (sums[r][2] + sums[r][3]));
      for (size_t at = c; at < cols; ++at) sum += static_cast<float>(row[r * cols + at]) * x[at];
      out[first + r] = sum;
    }
  });
}

void add_each_row(const std::int8_t* rows, size_t count, size_t cols, const float* weights,
                  float* x) {
  for_each_tile<4>(count, [&](auto height, size_t first) HWY_ATTR {
    const std::int8_t* row = rows + first * cols;
    for_each_vector(cols, [&](auto d, size_t c) HWY_ATTR {
      auto sum = hn::LoadU(d, x + c);
      for (size_t r = 0; r < height; ++r)
        sum = hn::MulAdd(load_as_float(d, row + r * cols + c), hn::Set(d, weights[first + r]), sum);
      hn::StoreU(sum, d, x + c);
    });
  });
}

void scale_integers(const std::int16_t* values, size_t size, float factor, float* out) {
  for_each_vector(size, [&](auto d, size_t i) HWY_ATTR {
    hn::StoreU(load_as_float(d, values + i) * hn::Set(d, factor), d, out + i);
  });
}

void add_multiple(const float* HWY_RESTRICT from, float factor, size_t size,
                  float* HWY_RESTRICT to) {
  for (size_t i = 0; i < size; ++i) to[i] += factor * from[i];
}

float dot_floats(const float* a, const float* b, size_t size) {
  Vector sums[4] = {hn::Zero(df), hn::Zero(df), hn::Zero(df), hn::Zero(df)};
  size_t i = 0;
  for (; i + 4 * kLanes <= size; i += 4 * kLanes) {
    for (size_t v = 0; v < 4; ++v) {
      const size_t at = i + v * kLanes;
      sums[v] = hn::MulAdd(hn::LoadU(df, a + at), hn::LoadU(df, b + at), sums[v]);
    }
  }
  float sum = sum_of((sums[0] + sums[1]) + (sums[2] + sums[3]));
  for (; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

// Without their signs, floats are ordered as their bits are, with infinity and NaN last.
float largest_magnitude(const float* values, size_t size) {
  const auto magnitudes = [](Vector v) HWY_ATTR { return hn::BitCast(di, hn::Abs(v)); };
  auto tops = hn::Zero(di);
  size_t i = 0;
  for (; i + 2 * kLanes <= size; i += 2 * kLanes) {
    tops = hn::Max(tops, hn::Max(magnitudes(hn::LoadU(df, values + i)),
                                 magnitudes(hn::LoadU(df, values + i + kLanes))));
  }
  for (; i < size; ++i) tops = hn::Max(tops, magnitudes(hn::Set(df, values[i])));
  const float top = hn::GetLane(hn::BitCast(df, hn::MaxOfLanes(di, tops)));
  return std::isfinite(top) ? top : std::numeric_limits<float>::quiet_NaN();
}

void add_each_to_cell(MatrixView rows, const std::int32_t* cells, float* sums) {
  for (size_t r = 0; r < rows.rows; ++r) {
    const float* row = rows[r];
    float* sum = sums + static_cast<size_t>(cells[r]) * rows.cols;
    for_each_vector(rows.cols, [&](auto d, size_t c) HWY_ATTR {
      hn::StoreU(hn::LoadU(d, sum + c) + hn::LoadU(d, row + c), d, sum + c);
    });
  }
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sayso::kernels {

HWY_EXPORT(product_blocks);
HWY_EXPORT(softmax_each);
HWY_EXPORT(dot_each_row);
HWY_EXPORT(add_each_row);
HWY_EXPORT(scale_integers);
HWY_EXPORT(add_multiple);
HWY_EXPORT(dot_floats);
HWY_EXPORT(largest_magnitude);
HWY_EXPORT(add_each_to_cell);

void add_product(Strided a, MatrixView b, float* out, std::size_t stride) {
  SAYSO_DISPATCH(product_blocks)(a, b, out, stride);
}

void softmax_rows(float* rows, std::size_t count, std::size_t cols) {
  SAYSO_DISPATCH(softmax_each)(rows, count, cols);
}

void dot_rows(const std::int8_t* rows, std::size_t count, std::size_t cols, const float* x,
              float* out) {
  SAYSO_DISPATCH(dot_each_row)(rows, count, cols, x, out);
}

void add_rows(const std::int8_t* rows, std::size_t count, std::size_t cols, const float* weights,
              float* x) {
  SAYSO_DISPATCH(add_each_row)(rows, count, cols, weights, x);
}

void to_floats(const std::int16_t* values, std::size_t size, float factor, float* out) {
  SAYSO_DISPATCH(scale_integers)(values, size, factor, out);
}

void add_scaled(const float* from, float factor, std::size_t size, float* to) {
  SAYSO_DISPATCH(add_multiple)(from, factor, size, to);
}

float dot(const float* a, const float* b, std::size_t size) {
  return SAYSO_DISPATCH(dot_floats)(a, b, size);
}

float max_magnitude(const float* values, std::size_t size) {
  return SAYSO_DISPATCH(largest_magnitude)(values, size);
}

void add_to_cells(MatrixView rows, const std::int32_t* cells, float* sums) {
  SAYSO_DISPATCH(add_each_to_cell)(rows, cells, sums);
}

}  // namespace sayso::kernels
#endif
