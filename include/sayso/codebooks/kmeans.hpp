/// @file
/// Codebook training: k-means, started by splitting as Linde, Buzo and Gray (1980) do.
#pragma once

#include "sayso/codebooks/codebook.hpp"

namespace sayso {

/// How to train a codebook. Equal options and frames give equal codewords.
struct KMeansOptions {
  std::size_t codewords = 128;  ///< At least one. With fewer distinct frames, some are copies.
  int iterations = 20;          ///< The most passes over the frames at the final size.
  std::uint64_t seed = 1;       ///< Decides the directions in which cells split.
  std::vector<float> weights;   ///< Of the distance, per column; empty for the plain one.
};

/// Trained codewords, with the number of frames in each one's cell.
struct Clusters {
  Matrix codewords;       ///< Each is the mean of its cell.
  Buffer<float> counts;   ///< Zero only if there are too few distinct frames to fill the cell.
  double distortion = 0;  ///< The mean squared distance in the last pass.
};

/// Starts from the mean of `frames` and splits the cells with the most distortion until there are
/// enough. A cell that empties is refilled in the same way.
/// `counts`, if not empty, says how many frames each row stands for.
Clusters kmeans(MatrixView frames, const KMeansOptions& options, const Buffer<float>& counts = {});

}  // namespace sayso
