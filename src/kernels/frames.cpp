#include "kernels/frames.hpp"

#include <cmath>
#include <complex>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/frames.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include <hwy/contrib/math/math-inl.h>

#include "kernels/fft-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE {
namespace {

// In this file an array of Vector holds one sequence per lane, and so per frame.

void shape_frames(const FramePlan& plan, Vector* HWY_RESTRICT x) {
  const size_t length = plan.window.size();
  Vector mean = hn::Zero(df);
  if (plan.remove_dc) {
    Vector sums[4] = {mean, mean, mean, mean};
    size_t i = 0;
    for (; i + 4 <= length; i += 4) {
      for (size_t j = 0; j < 4; ++j) sums[j] += x[i + j];
    }
    for (; i < length; ++i) sums[0] += x[i];
    mean = ((sums[0] + sums[1]) + (sums[2] + sums[3])) / hn::Set(df, static_cast<float>(length));
  }
  const Vector emphasis = hn::Set(df, plan.pre_emphasis);
  const float* window = plan.window.data();
  Vector previous = x[0] - mean;
  for (size_t i = 0; i < length; ++i) {
    const Vector sample = x[i] - mean;
    x[i] = hn::NegMulAdd(emphasis, previous, sample) * hn::Set(df, window[i]);
    previous = sample;
  }
}

// Two sums in turn, since each addition would otherwise wait for the one before.
HWY_INLINE Vector weighted_sum(const Vector* x, const float* weights, size_t count) {
  Vector even = hn::Zero(df), odd = even;
  size_t i = 0;
  for (; i + 2 <= count; i += 2) {
    even = hn::MulAdd(x[i], hn::Set(df, weights[i]), even);
    odd = hn::MulAdd(x[i + 1], hn::Set(df, weights[i + 1]), odd);
  }
  if (i < count) even = hn::MulAdd(x[i], hn::Set(df, weights[i]), even);
  return even + odd;
}

void mel_features(const FramePlan& plan, const Vector* power, Vector* scratch, Vector* out) {
  const size_t count = plan.filters.size();
  Vector* bands = plan.cosines.empty() ? out : scratch;
  const Vector add = hn::Set(df, plan.log_add), floor = hn::Set(df, plan.log_floor);
  for (size_t b = 0; b < count; ++b) {
    const Filter& filter = plan.filters[b];
    bands[b] = weighted_sum(power + filter.first_bin, filter.weights.data(), filter.weights.size());
  }
  for (size_t b = 0; b < count; ++b) bands[b] = hn::Log(df, hn::Max(bands[b] + add, floor));
  for (size_t c = 0; c < plan.cosines.rows(); ++c) {
    out[c] = weighted_sum(bands, plan.cosines[c], count);
  }
}

// Autocorrelation, Levinson-Durbin for x[n] ~ sum a[k] x[n-k], and the cepstrum of 1 / A(z):
// c[n] = a[n] + sum_{k<n} (k / n) c[k] a[n-k]. `x` is followed by at least `order` + 3 zeros.
void lpc_cepstra(const Vector* x, size_t length, size_t order, Vector* scratch, Vector* out) {
  const Vector zero = hn::Zero(df);
  Vector* r = scratch;
  Vector* a = scratch + order + 4;
  for (size_t lag = 0; lag <= order; lag += 4) {
    Vector sums[4] = {zero, zero, zero, zero};
    for (size_t i = 0; i < length; ++i) {
      for (size_t j = 0; j < 4; ++j) sums[j] = hn::MulAdd(x[i], x[i + lag + j], sums[j]);
    }
    for (size_t j = 0; j < 4; ++j) r[lag + j] = sums[j];
  }
  // Silence and pure tones are predicted exactly; the bounds keep their filters finite and stable.
  const Vector least_error = hn::MulAdd(r[0], hn::Set(df, 1e-7F), hn::Set(df, 1e-30F));
  const Vector most = hn::Set(df, 0.99999F);
  Vector error = r[0];
  for (size_t m = 1; m <= order; ++m) {
    Vector residual = r[m];
    for (size_t k = 1; k < m; ++k) residual = hn::NegMulAdd(a[k], r[m - k], residual);
    error = hn::Max(error, least_error);
    const Vector reflection = hn::Min(hn::Max(residual / error, hn::Neg(most)), most);
    for (size_t k = 1; 2 * k <= m; ++k) {
      const Vector low = a[k], high = a[m - k];
      a[k] = hn::NegMulAdd(reflection, high, low);
      a[m - k] = hn::NegMulAdd(reflection, low, high);
    }
    a[m] = reflection;
    error = hn::NegMulAdd(reflection * reflection, error, error);
  }
  for (size_t n = 1; n <= order; ++n) {
    Vector sum = zero;
    for (size_t k = 1; k < n; ++k) {
      sum = hn::MulAdd(out[k - 1] * hn::Set(df, static_cast<float>(k)), a[n - k], sum);
    }
    out[n - 1] = a[n] + sum / hn::Set(df, static_cast<float>(n));
  }
}

// Leaves bins 0 to half - 1 at the start of `spectrum`'s own memory. No filter weighs the last bin.
const Vector* power_spectrum(const fft::kissfft<fft::Real>& transform, const Vector* x, size_t half,
                             Vector* spectrum) {
  transform.transform_real(reinterpret_cast<const fft::Real*>(x),
                           reinterpret_cast<fft::Complex*>(spectrum));
  spectrum[0] *= spectrum[0];
  for (size_t k = 1; k < half; ++k) {
    const Vector re = spectrum[2 * k], im = spectrum[2 * k + 1];
    spectrum[k] = hn::MulAdd(re, re, im * im);
  }
  return spectrum;
}

}  // namespace

void frames_in_lanes(const FramePlan& plan, const float* samples, size_t count, FrameRows rows,
                     Buffer<float>& workspace) {
  const size_t length = plan.window.size(), padded = plan.fft_size + plan.lpc_order + 4;
  const size_t scratch_size = plan.filters.size() + 2 * plan.lpc_order + 8;
  workspace.resize((padded + plan.fft_size + scratch_size + plan.columns()) * kLanes);
  auto* x = reinterpret_cast<Vector*>(workspace.data());
  Vector* spectrum = x + padded;
  Vector* scratch = spectrum + plan.fft_size;
  Vector* out = scratch + scratch_size;
  for (size_t i = length; i < padded; ++i) x[i] = hn::Zero(df);
  const auto& transform = fft::transform_of(plan.fft_size / 2);

  for (size_t first = 0; first < count; first += kLanes) {
    const size_t lanes = HWY_MIN(kLanes, count - first);
    rows_to_lanes(samples + first * plan.shift, plan.shift, lanes, length, workspace.data());
    shape_frames(plan, x);
    if (plan.lpc_order != 0) lpc_cepstra(x, length, plan.lpc_order, scratch, out);
    if (plan.lpc_order == 0 || !plan.activity_bins.empty()) {
      const Vector* power = power_spectrum(transform, x, plan.fft_size / 2, spectrum);
      if (plan.lpc_order == 0) mel_features(plan, power, scratch, out);
      Vector* activity = out + plan.feature_count();
      for (const auto& [low, high] : plan.activity_bins) {
        Vector sum = hn::Zero(df);
        for (size_t k = low; k < high; ++k) sum += power[k];
        *activity++ = sum;
      }
    }
    const auto* values = reinterpret_cast<const float*>(out);
    const size_t features = plan.feature_count(), at = first * rows.stride;
    lanes_to_rows(values, features, lanes, rows.features + at, rows.stride);
    lanes_to_rows(values + features * kLanes, plan.activity_bins.size(), lanes, rows.activity + at,
                  rows.stride);
  }
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sayso::kernels {

HWY_EXPORT(frames_in_lanes);

void compute_frames(const FramePlan& plan, const float* samples, std::size_t count, FrameRows rows,
                    Buffer<float>& workspace) {
  SAYSO_DISPATCH(frames_in_lanes)(plan, samples, count, rows, workspace);
}

}  // namespace sayso::kernels
#endif
