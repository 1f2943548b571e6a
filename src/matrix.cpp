#include "sayso/matrix.hpp"

#include <vector>

#include "kernels/dense.hpp"

namespace sayso {

Matrix multiply(MatrixView a, MatrixView b) {
  require(a.cols == b.rows, "the matrices' shapes do not allow their product");
  Matrix product(a.rows, b.cols);
  kernels::add_product({a.data, a.rows, a.stride, 1}, b, product.data(), b.cols);
  return product;
}

Matrix multiply_transposed(MatrixView a, MatrixView b) {
  require(a.rows == b.rows, "the matrices' shapes do not allow their product");
  Matrix product(a.cols, b.cols);
  kernels::add_product({a.data, a.cols, 1, a.stride}, b, product.data(), b.cols);
  return product;
}

Matrix transpose(MatrixView a) {
  constexpr std::size_t kTile = 16;
  Matrix result(a.cols, a.rows);
  for (std::size_t first = 0; first < a.rows; first += kTile) {
    const std::size_t last = std::min(first + kTile, a.rows);
    for (std::size_t c = 0; c < a.cols; ++c) {
      for (std::size_t r = first; r < last; ++r) result[c][r] = a[r][c];
    }
  }
  return result;
}

Matrix column_means(MatrixView a) {
  require(a.rows > 0, "a mean needs at least one row");
  Buffer<double> sums(a.cols);
  for (std::size_t r = 0; r < a.rows; ++r) {
    for (std::size_t c = 0; c < a.cols; ++c) sums[c] += a[r][c];
  }
  Matrix means(1, a.cols);
  const auto count = static_cast<double>(a.rows);
  for (std::size_t c = 0; c < a.cols; ++c) means[0][c] = static_cast<float>(sums[c] / count);
  return means;
}

Matrix column_variances(MatrixView a) {
  Matrix result = column_means(a);
  Buffer<double> sums(a.cols);
  for (std::size_t r = 0; r < a.rows; ++r) {
    for (std::size_t c = 0; c < a.cols; ++c) {
      const double deviation = a[r][c] - result[0][c];
      sums[c] += deviation * deviation;
    }
  }
  const auto count = static_cast<double>(a.rows);
  for (std::size_t c = 0; c < a.cols; ++c) result[0][c] = static_cast<float>(sums[c] / count);
  return result;
}

}  // namespace sayso
