/// @file
/// Distances between two summaries of speech, a and b:
///
///     d_e = |a - b|
///     d_w = sqrt(sum_n (a_n - b_n)^2 / var_n)
///     d_M = sqrt((a - b)' C^-1 (a - b))
///     Hellinger = |sqrt(a) - sqrt(b)| / sqrt(2)
///     cosine = 1 - a . b / (|a| |b|)
///
/// Each is a map of the summaries followed by a function of the length between them, so that a
/// voiceprint and a cohort are mapped once and then compared by dot products.
#pragma once

#include "sayso/matrix.hpp"

namespace sayso {

/// The metrics above.
enum class MetricKind {
  euclidean,    ///< d_e
  weighted,     ///< d_w
  mahalanobis,  ///< d_M
  hellinger,    ///< For histograms.
  cosine,       ///< For supervectors and embeddings.
};

/// A metric, with what it has learnt.
struct Metric {
  MetricKind kind = MetricKind::euclidean;  ///< Which one.
  /// One row to subtract (after the root, for Hellinger), or empty. Only the cosine depends on it.
  Matrix centre;
  /// For d_w, one row of 1 / sqrt(var_n). For d_M, a square matrix W with W W' = C^-1.
  Matrix whitening;

  /// Replaces a summary, one row, by its image under the map.
  void map(Matrix& summary) const;
  /// The distance between summaries whose images are this far apart, squared.
  float from_squared(float squared_length) const;
  /// The distance between two summaries.
  float operator()(Matrix a, Matrix b) const;
};

/// Divides a row by its length, unless that is zero.
void make_unit(Matrix& row);

/// d_w, from samples of how summaries deviate from their speaker's mean, one per row.
Metric weighted_metric(MatrixView deviations);

/// d_M, from the same. C is (1 - shrinkage) times their covariance, plus `shrinkage` times its mean
/// variance on the diagonal. With no shrinkage, a singular C has its pseudo-inverse taken.
Metric mahalanobis_metric(MatrixView deviations, double shrinkage);

}  // namespace sayso
