/// @file
/// A vector quantiser: q(x) = argmin_k d(x, y_k), with d(x, y) = sum_n w_n (x_n - y_n)^2.
#pragma once

#include <cstdint>
#include <vector>

#include "sayso/matrix.hpp"

namespace sayso {

/// Where each frame falls.
struct Assignment {
  Buffer<std::int32_t> cells;  ///< The nearest codeword; of equally near ones, the first.
  Buffer<float> distances;     ///< d(x, q(x)): weighted, and squared.
};

/// Codewords, stored in the form that is quickest to search. Immutable.
class Codebook {
 public:
  /// One codeword per row. `weights` holds w_n, each above zero, or is empty for w_n = 1.
  explicit Codebook(MatrixView codewords, const std::vector<float>& weights = {});

  /// Quantises each row of `frames`.
  Assignment assign(MatrixView frames) const;

  std::size_t size() const { return size_; }                ///< How many codewords there are.
  std::size_t dimensions() const { return scale_.size(); }  ///< Values in a codeword.

 private:
  std::size_t size_;
  Matrix centre_;
  std::vector<float> scale_;
  Buffer<float> groups_;
};

/// w_n = 1 / the variance of column n: the weights of the inverse-variance distance, d_w.
std::vector<float> inverse_variances(MatrixView frames);

}  // namespace sayso
