// The most multiply-adds that a core does: independent chains that never leave the registers.
#include "kernels/targets.hpp"
#include "workloads.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "benchmarks/peak.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE {

// Returns how many it did.
size_t multiply_add(volatile float* seed) {
  constexpr size_t kChains = 12, kSteps = 100'000;
  const Vector factor = hn::Set(df, *seed), term = hn::Set(df, 1);
  Vector chains[kChains];
  for (Vector& chain : chains) chain = hn::Set(df, *seed);
  for (size_t step = 0; step < kSteps; ++step) {
    for (Vector& chain : chains) chain = hn::MulAdd(chain, factor, term);
  }
  for (const Vector& chain : chains) *seed = sum_of(chain);
  return kChains * kSteps * kLanes;
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sayso::kernels {

HWY_EXPORT(multiply_add);

static std::size_t run_chains() {
  volatile float seed = 0.5F;
  return SAYSO_DISPATCH(multiply_add)(&seed);
}

}  // namespace sayso::kernels

void benchmark::peak(const Arguments& /*arguments*/) {
  serve(sayso::kernels::run_chains(), sayso::kernels::run_chains);
}
#endif
