// Products and sums over float and 8-bit matrices.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sayso/matrix.hpp"

namespace sayso::kernels {

/// The left side of a product; exchanging the two steps transposes it.
struct Strided {
  const float* data;
  std::size_t rows;
  std::size_t row_step;
  std::size_t column_step;
};

/// out[a.rows, b.cols] += a * b, where the rows of `out` are `stride` apart. A row's result does
/// not depend on the other rows.
void add_product(Strided a, MatrixView b, float* out, std::size_t stride);

/// Replaces each row by its softmax.
void softmax_rows(float* rows, std::size_t count, std::size_t cols);

/// out[r] = rows[r] . x, for `count` contiguous rows of `cols` values.
void dot_rows(const std::int8_t* rows, std::size_t count, std::size_t cols, const float* x,
              float* out);

/// x += sum_r weights[r] * rows[r].
void add_rows(const std::int8_t* rows, std::size_t count, std::size_t cols, const float* weights,
              float* x);

/// out = factor * values
void to_floats(const std::int16_t* values, std::size_t size, float factor, float* out);

/// to += factor * from
void add_scaled(const float* from, float factor, std::size_t size, float* to);

/// a . b
float dot(const float* a, const float* b, std::size_t size);

/// The largest magnitude; NaN if any value is NaN or infinite.
float max_magnitude(const float* values, std::size_t size);

/// sums[cells[r]] += rows[r], where `sums` has rows as long as those of `rows`.
void add_to_cells(MatrixView rows, const std::int32_t* cells, float* sums);

}  // namespace sayso::kernels
