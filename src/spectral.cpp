#include "spectral.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include "sayso/eigen.hpp"

namespace sayso {

Matrix inverse_root(MatrixView symmetric) {
  const Eigen::MatrixXd input = as_eigen(symmetric).cast<double>();
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(input);
  const Eigen::ArrayXd values = solver.eigenvalues().reverse();
  const Eigen::VectorXd scales =
      (values > 1e-6 * values[0] && values > 0).select(values.rsqrt(), 0);
  Matrix result(symmetric.rows, symmetric.cols);
  as_eigen(result) =
      (solver.eigenvectors().rowwise().reverse() * scales.asDiagonal()).cast<float>();
  return result;
}

std::vector<double> solve(const std::vector<double>& a, const std::vector<double>& b) {
  const auto size = static_cast<Eigen::Index>(b.size());
  const Eigen::MatrixXd matrix = Eigen::MatrixXd::Map(a.data(), size, size);
  const Eigen::VectorXd x = matrix.ldlt().solve(Eigen::VectorXd::Map(b.data(), size));
  return {x.begin(), x.end()};
}

}  // namespace sayso
