/// @file
/// Row-major float matrices: a row is a frame, a codeword or a summary.
///
/// They are not Eigen types, so that their memory can be wiped and their layout does not depend on
/// the caller's compiler flags. sayso/eigen.hpp converts both ways without a copy.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>

#include "sayso/buffer.hpp"
#include "sayso/error.hpp"

namespace sayso {

/// Rows that somebody else owns.
struct MatrixView {
  const float* data = nullptr;  ///< The first value of the first row.
  std::size_t rows = 0;         ///< How many rows there are.
  std::size_t cols = 0;         ///< Values in each row.
  std::size_t stride = 0;       ///< Values from the start of one row to the next.

  /// The start of a row.
  const float* operator[](std::size_t row) const { return data + row * stride; }
  /// `count` rows from row `first`.
  MatrixView middle_rows(std::size_t first, std::size_t count) const {
    return {(*this)[first], count, cols, stride};
  }
  /// `count` columns from column `first`.
  MatrixView middle_cols(std::size_t first, std::size_t count) const {
    return {data + first, rows, count, stride};
  }
};

/// Rows that are owned, contiguous, and wiped when freed.
class Matrix {
 public:
  Matrix() = default;
  /// A matrix filled with `value`.
  Matrix(std::size_t rows, std::size_t cols, float value = 0)
      : rows_(rows), cols_(cols), values_(rows * cols, value) {}
  /// A copy of `view`.
  explicit Matrix(MatrixView view) : cols_(view.cols) { append(view); }
  /// A matrix written out row by row.
  Matrix(std::initializer_list<std::initializer_list<float>> rows) {
    for (const auto& row : rows) append({row.begin(), 1, row.size(), row.size()});
  }

  std::size_t rows() const { return rows_; }            ///< How many rows there are.
  std::size_t cols() const { return cols_; }            ///< Values in each row.
  std::size_t size() const { return values_.size(); }   ///< Values in all.
  bool empty() const { return values_.empty(); }        ///< Whether there are no values.
  float* data() { return values_.data(); }              ///< The first value.
  const float* data() const { return values_.data(); }  ///< The first value.
  float* begin() { return data(); }                     ///< For loops over all values.
  float* end() { return data() + size(); }              ///< For loops over all values.
  const float* begin() const { return data(); }         ///< For loops over all values.
  const float* end() const { return data() + size(); }  ///< For loops over all values.
  MatrixView view() const { return {data(), rows_, cols_, cols_}; }  ///< A view of all of it.
  operator MatrixView() const { return view(); }                     ///< A view of all of it.
  /// The start of a row.
  float* operator[](std::size_t row) { return data() + row * cols_; }
  /// The start of a row.
  const float* operator[](std::size_t row) const { return data() + row * cols_; }

  /// Changes the shape and keeps the values in their order; new values are zero.
  void resize(std::size_t rows, std::size_t cols) {
    values_.resize(rows * cols);
    rows_ = rows;
    cols_ = cols;
  }
  /// Makes room for `values` values.
  void reserve(std::size_t values) { values_.reserve(values); }
  /// Adds rows, which must not be this matrix's own, at the end.
  void append(MatrixView more) {
    if (more.rows == 0) return;
    require(rows_ == 0 || more.cols == cols_, "rows of different lengths cannot be joined");
    const std::size_t first = rows_;
    resize(rows_ + more.rows, more.cols);
    for (std::size_t r = 0; r < more.rows; ++r) std::copy_n(more[r], cols_, (*this)[first + r]);
  }
  /// Removes the first `count` rows.
  void drop_front(std::size_t count) {
    values_.erase(values_.begin(), values_.begin() + static_cast<std::ptrdiff_t>(count * cols_));
    rows_ -= count;
  }

 private:
  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  Buffer<float> values_;
};

/// `a` times `b`.
Matrix multiply(MatrixView a, MatrixView b);
/// The transpose of `a`, times `b`.
Matrix multiply_transposed(MatrixView a, MatrixView b);
/// The transpose of `a`.
Matrix transpose(MatrixView a);
/// One row: the mean of each column.
Matrix column_means(MatrixView a);
/// One row: the variance of each column about its mean, divided by the number of rows.
Matrix column_variances(MatrixView a);

}  // namespace sayso
