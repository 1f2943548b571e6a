/// @file
/// The library's matrices as Eigen's, and Eigen's as the library's. Only this header needs Eigen.
#pragma once

#include <Eigen/Core>

#include "sayso/matrix.hpp"

namespace sayso {

/// An Eigen matrix with the library's layout.
using EigenRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// `matrix` for Eigen to read and write.
inline Eigen::Map<EigenRows> as_eigen(Matrix& matrix) {
  return {matrix.data(), static_cast<Eigen::Index>(matrix.rows()),
          static_cast<Eigen::Index>(matrix.cols())};
}

/// `view` for Eigen to read.
inline Eigen::Map<const EigenRows, Eigen::Unaligned, Eigen::OuterStride<>> as_eigen(
    MatrixView view) {
  return {view.data, static_cast<Eigen::Index>(view.rows), static_cast<Eigen::Index>(view.cols),
          Eigen::OuterStride<>(static_cast<Eigen::Index>(view.stride))};
}

/// `matrix` for the library to read.
inline MatrixView as_view(const EigenRows& matrix) {
  const auto cols = static_cast<std::size_t>(matrix.cols());
  return {matrix.data(), static_cast<std::size_t>(matrix.rows()), cols, cols};
}

}  // namespace sayso
