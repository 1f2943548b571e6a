// Matrices kept as small integers with a float scale per row: tensors NAME and NAME.scale.
#pragma once

#include <string>

#include "storage/tensors.hpp"

namespace sayso {

/// Rounds `count` values to 8 bits, and returns what one unit is worth.
float quantise_row(const float* values, std::size_t count, std::int8_t* out);

/// Stores `matrix` as ElementType::f32, i16 or i8.
void put_rounded(Tensors& tensors, const std::string& name, MatrixView matrix, ElementType type);

/// Reads back what put_rounded stored, in whichever type.
Matrix get_rounded(const Tensors& tensors, const std::string& name, std::size_t rows,
                   std::size_t cols);

/// An 8-bit matrix that is used where it lies.
class QuantisedRows {
 public:
  QuantisedRows() = default;
  QuantisedRows(const Tensors& tensors, const std::string& name, std::size_t cols);

  std::size_t rows() const { return values_.rows; }
  const std::int8_t* row(std::size_t r) const {
    return values_.as<std::int8_t>() + r * values_.cols;
  }
  const Buffer<float>& scales() const { return scales_; }
  /// out[i] = row (first + i) . x, for `count` rows.
  void dot(const float* x, std::size_t first, std::size_t count, float* out) const;
  /// Removes from `x` its part along each row; the rows are orthonormal.
  void project_out(float* x) const;

 private:
  Tensor values_;
  Buffer<float> scales_;
};

}  // namespace sayso
