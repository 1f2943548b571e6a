#include "kernels/polyphase.hpp"

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/polyphase.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE {
namespace {

// Outputs a whole period apart have the same taps, which are then loaded once for all of them.
template <size_t kOutputs>
HWY_INLINE void filter_periods(const float* taps, size_t length, const float* input,
                               size_t input_period, float* out, size_t output_period) {
  Vector sums[kOutputs];
  for (Vector& sum : sums) sum = hn::Zero(df);
  size_t k = 0;
  do {
    const Vector tap = hn::LoadU(df, taps + k);
    for (size_t j = 0; j < kOutputs; ++j) {
      sums[j] = hn::MulAdd(tap, hn::LoadU(df, input + j * input_period + k), sums[j]);
    }
  } while ((k += kLanes) < length);
  for (size_t j = 0; j < kOutputs; ++j) out[j * output_period] = sum_of(sums[j]);
}

}  // namespace

void filter_by_phase(MatrixView phases, size_t step, size_t position, const float* input,
                     size_t count, float* out) {
  constexpr size_t kOutputs = 8;
  const size_t period = phases.rows, whole_step = step / period, part_step = step % period;
  size_t start = position / period, phase = position % period;
  for (size_t n = 0; n < count;) {
    const bool together = n + kOutputs * period <= count;
    for (const size_t end = HWY_MIN(n + period, count); n < end; ++n) {
      if (together) {
        filter_periods<kOutputs>(phases[phase], phases.cols, input + start, step, out + n, period);
      } else {
        filter_periods<1>(phases[phase], phases.cols, input + start, step, out + n, period);
      }
      phase += part_step;
      start += whole_step + (phase >= period ? 1 : 0);
      phase -= phase >= period ? period : 0;
    }
    if (together) {
      n += (kOutputs - 1) * period;
      start += (kOutputs - 1) * step;
    }
  }
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sayso::kernels {

HWY_EXPORT(filter_by_phase);

void filter_phases(MatrixView phases, std::size_t step, std::size_t position, const float* input,
                   std::size_t count, float* out) {
  SAYSO_DISPATCH(filter_by_phase)(phases, step, position, input, count, out);
}

}  // namespace sayso::kernels
#endif
