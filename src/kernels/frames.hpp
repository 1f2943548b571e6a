// The frame routine: samples in, one row of features per frame out.
#pragma once

#include <cstddef>
#include <vector>

#include "sayso/matrix.hpp"

namespace sayso::kernels {

/// Weights over a run of FFT bins.
struct Filter {
  std::size_t first_bin = 0;
  std::vector<float> weights;
};

/// All that a front end does to a frame, as tables.
struct FramePlan {
  std::size_t shift = 0;
  std::size_t fft_size = 0;  ///< A power of two, at least 8 and at least the window's length.
  std::vector<float> window;
  bool remove_dc = false;
  float pre_emphasis = 0;
  std::vector<Filter> filters;  ///< A band's value is log(max(energy + log_add, log_floor)).
  float log_add = 0;
  float log_floor = 0;
  Matrix cosines;             ///< If not empty, [cepstra, filters], applied to the bands.
  std::size_t lpc_order = 0;  ///< If not zero, the row is LPC cepstra instead.
  /// Runs of bins whose plain energies speech detection needs.
  std::vector<std::pair<std::size_t, std::size_t>> activity_bins;

  std::size_t feature_count() const {
    if (lpc_order != 0) return lpc_order;
    return cosines.empty() ? filters.size() : cosines.rows();
  }
  std::size_t columns() const { return feature_count() + activity_bins.size(); }
};

/// Where the first frame's values go, and how far on each next frame's.
struct FrameRows {
  float* features;
  float* activity;
  std::size_t stride;
};

/// Writes the rows of `count` frames. A frame's row does not depend on its neighbours in the call.
void compute_frames(const FramePlan& plan, const float* samples, std::size_t count, FrameRows rows,
                    Buffer<float>& workspace);

}  // namespace sayso::kernels
