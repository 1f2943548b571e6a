#include "storage/quantised.hpp"

#include <limits>

#include "kernels/dense.hpp"
#include "kernels/layers.hpp"

namespace sayso {
namespace {

float round_row(const float* values, std::size_t count, float largest, std::int16_t* out) {
  const float peak = kernels::max_magnitude(values, count);
  kernels::quantise(values, count, peak > 1e-30F ? largest / peak : 0, out);
  return peak / largest;
}

template <class Integer>
Matrix expand(const Tensor& tensor, MatrixView scales) {
  Matrix matrix(tensor.rows, tensor.cols);
  for (std::size_t r = 0; r < tensor.rows; ++r) {
    const Integer* row = tensor.as<Integer>() + r * tensor.cols;
    const float scale = scales[0][r];
    for (std::size_t c = 0; c < tensor.cols; ++c) matrix[r][c] = static_cast<float>(row[c]) * scale;
  }
  return matrix;
}

}  // namespace

float quantise_row(const float* values, std::size_t count, std::int8_t* out) {
  Buffer<std::int16_t> wide(count);
  const float scale = round_row(values, count, 127, wide.data());
  std::copy(wide.begin(), wide.end(), out);
  return scale;
}

void put_rounded(Tensors& tensors, const std::string& name, MatrixView matrix, ElementType type) {
  if (type == ElementType::f32) return tensors.put(name, matrix);
  const bool wide = type == ElementType::i16;
  Buffer<std::int16_t> values(matrix.rows * matrix.cols);
  Matrix scales(1, matrix.rows);
  for (std::size_t r = 0; r < matrix.rows; ++r) {
    scales[0][r] = round_row(matrix[r], matrix.cols, wide ? 32767 : 127, &values[r * matrix.cols]);
  }
  const Buffer<std::int8_t> narrow(values.begin(), wide ? values.begin() : values.end());
  tensors.put(name, type, matrix.rows, matrix.cols,
              wide ? static_cast<const void*>(values.data()) : narrow.data());
  tensors.put(name + ".scale", scales);
}

Matrix get_rounded(const Tensors& tensors, const std::string& name, std::size_t rows,
                   std::size_t cols) {
  if (!tensors.has(name + ".scale")) return Matrix(tensors.matrix(name, rows, cols));
  const bool wide = tensors.has(name) && tensors.tensors.at(name).type == ElementType::i16;
  const Tensor& tensor = tensors.get(name, wide ? ElementType::i16 : ElementType::i8, rows, cols);
  const MatrixView scales = tensors.matrix(name + ".scale", 1, tensor.rows);
  return wide ? expand<std::int16_t>(tensor, scales) : expand<std::int8_t>(tensor, scales);
}

QuantisedRows::QuantisedRows(const Tensors& tensors, const std::string& name, std::size_t cols)
    : values_(tensors.get(name, ElementType::i8, kAnySize, cols)) {
  const MatrixView scales = tensors.matrix(name + ".scale", 1, rows());
  scales_.assign(scales.data, scales.data + scales.cols);
}

void QuantisedRows::dot(const float* x, std::size_t first, std::size_t count, float* out) const {
  kernels::dot_rows(row(first), count, values_.cols, x, out);
  for (std::size_t i = 0; i < count; ++i) out[i] *= scales_[first + i];
}

void QuantisedRows::project_out(float* x) const {
  Buffer<float> parts(rows());
  dot(x, 0, rows(), parts.data());
  for (std::size_t r = 0; r < rows(); ++r) parts[r] *= -scales_[r];
  kernels::add_rows(row(0), rows(), values_.cols, parts.data(), x);
}

}  // namespace sayso
