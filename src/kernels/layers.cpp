#include "kernels/layers.hpp"

#include <cstring>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/layers.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h comes first.
#include "kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sayso::kernels::HWY_NAMESPACE {
namespace {

// Sums of products of pairs: each 32-bit lane of an operand holds two 16-bit values.
struct PairSums {
  // An implicit constructor would lack this target's instructions.
  PairSums() : first(hn::Zero(di)), second(hn::Zero(di)) {}
  hn::Vec<Ints> first, second;
};

HWY_INLINE hn::Vec<Ints> load_pairs(const std::int16_t* pairs) {
#if HWY_TARGET == HWY_SCALAR
  std::int32_t pair = 0;
  std::memcpy(&pair, pairs, sizeof pair);
  return hn::Set(di, pair);
#else
  return hn::BitCast(di, hn::LoadU(hn::Repartition<std::int16_t, Ints>(), pairs));
#endif
}

HWY_INLINE void add_pair_products(hn::Vec<Ints> a, hn::Vec<Ints> b, PairSums& sums) {
#if HWY_TARGET == HWY_SCALAR
  // With one lane, Highway's operation takes one product rather than a pair.
  const std::int32_t x = hn::GetLane(a), y = hn::GetLane(b);
  sums.first += hn::Set(di, (x >> 16) * (y >> 16) + std::int16_t(x) * std::int16_t(y));
#else
  const hn::Repartition<std::int16_t, Ints> halves;
  sums.first = hn::ReorderWidenMulAccumulate(di, hn::BitCast(halves, a), hn::BitCast(halves, b),
                                             sums.first, sums.second);
#endif
}

constexpr size_t kVectors = 2;

template <size_t kRows>
HWY_NOINLINE void convolve_tile(const IntegerLayer& layer, size_t column, const std::int16_t* input,
                                size_t step, float unit, const float* residual, float* out) {
  PairSums sums[kRows][kVectors];
  const size_t within = column % kPanel;
  const std::int16_t* weights = layer.weights + (column - within) * layer.depth + 2 * within;
  // GCC copies each integer sum once per turn of the loop, so a turn is made long.
  HWY_UNROLL(4)
  for (size_t k = 0; k < layer.depth; k += 2) {
    hn::Vec<Ints> right[kVectors];
    for (size_t v = 0; v < kVectors; ++v)
      right[v] = load_pairs(weights + k * kPanel + 2 * v * kLanes);
    for (size_t r = 0; r < kRows; ++r) {
      std::int32_t pair = 0;
      std::memcpy(&pair, input + r * step + k, sizeof pair);
      const auto left = hn::Set(di, pair);
      for (size_t v = 0; v < kVectors; ++v) add_pair_products(left, right[v], sums[r][v]);
    }
  }

  Vector totals[kRows][kVectors];
  for (size_t r = 0; r < kRows; ++r) {
    for (size_t v = 0; v < kVectors; ++v) {
      totals[r][v] =
          hn::ConvertTo(df, hn::RearrangeToOddPlusEven(sums[r][v].first, sums[r][v].second));
    }
  }
  const Vector least = hn::Set(df, layer.relu ? 0 : hwy::LowestValue<float>());
  const size_t stride = layer.outputs;
  for (size_t v = 0; v < kVectors; ++v) {
    const size_t at = column + v * kLanes;
    const Vector scale = hn::LoadU(df, layer.scale + at) * hn::Set(df, unit);
    const Vector bias = hn::LoadU(df, layer.bias + at);
    for (size_t r = 0; r < kRows; ++r) {
      Vector y = hn::Max(hn::MulAdd(totals[r][v], scale, bias), least);
      if (residual != nullptr) y += hn::LoadU(df, residual + r * stride + at);
      hn::StoreU(y, df, out + r * stride + at);
    }
  }
}

}  // namespace

void quantise_values(const float* values, size_t size, float factor, std::int16_t* out) {
  for_each_vector(size, [&](auto d, size_t i) HWY_ATTR {
    const hn::Rebind<std::int16_t, decltype(d)> halves;
    const auto rounded = hn::NearestInt(hn::LoadU(d, values + i) * hn::Set(d, factor));
    hn::StoreU(hn::DemoteTo(halves, rounded), halves, out + i);
  });
}

void convolve_tiles(const IntegerLayer& layer, const std::int16_t* input, size_t step, size_t rows,
                    float unit, const float* residual, float* out) {
  // Ten sums, two weights, an input and a product fit sixteen registers.
  constexpr size_t kRows = 5;
  for (size_t column = 0; column < layer.outputs; column += kVectors * kLanes) {
    for_each_tile<kRows>(rows, [&](auto height, size_t r) HWY_ATTR {
      const size_t at = r * layer.outputs;
      convolve_tile<decltype(height)::value>(layer, column, input + r * step, step, unit,
                                             residual ? residual + at : nullptr, out + at);
    });
  }
}

void filter_each_channel(MatrixView input, MatrixView taps, const float* bias, float* out) {
  const size_t half = taps.rows / 2;
  for (size_t t = 0; t < input.rows; ++t) {
    const size_t first = t < half ? half - t : 0, last = HWY_MIN(taps.rows, input.rows + half - t);
    for (size_t c = 0; c < input.cols; c += 2 * kLanes) {
      Vector a = hn::LoadU(df, bias + c), b = hn::LoadU(df, bias + c + kLanes);
      for (size_t k = first; k < last; ++k) {
        const float* x = input[t + k - half] + c;
        a = hn::MulAdd(hn::LoadU(df, x), hn::LoadU(df, taps[k] + c), a);
        b = hn::MulAdd(hn::LoadU(df, x + kLanes), hn::LoadU(df, taps[k] + c + kLanes), b);
      }
      hn::StoreU(a, df, out + t * input.cols + c);
      hn::StoreU(b, df, out + t * input.cols + c + kLanes);
    }
  }
}

void pool_channels(MatrixView input, float* out) {
  float* means = out;
  float* deviations = out + input.cols;
  std::memset(out, 0, 2 * input.cols * sizeof(float));
  for (size_t t = 0; t < input.rows; ++t) {
    for (size_t c = 0; c < input.cols; c += kLanes) {
      const Vector x = hn::LoadU(df, input[t] + c);
      hn::StoreU(hn::LoadU(df, means + c) + x, df, means + c);
      hn::StoreU(hn::MulAdd(x, x, hn::LoadU(df, deviations + c)), df, deviations + c);
    }
  }
  const Vector share = hn::Set(df, 1 / static_cast<float>(input.rows));
  for (size_t c = 0; c < input.cols; c += kLanes) {
    const Vector mean = hn::LoadU(df, means + c) * share;
    const Vector variance = hn::NegMulAdd(mean, mean, hn::LoadU(df, deviations + c) * share);
    hn::StoreU(mean, df, means + c);
    hn::StoreU(hn::Sqrt(hn::Max(variance, hn::Set(df, 1e-4F))), df, deviations + c);
  }
}

}  // namespace sayso::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sayso::kernels {

HWY_EXPORT(quantise_values);
HWY_EXPORT(convolve_tiles);
HWY_EXPORT(filter_each_channel);
HWY_EXPORT(pool_channels);

void quantise(const float* values, std::size_t size, float factor, std::int16_t* out) {
  SAYSO_DISPATCH(quantise_values)(values, size, factor, out);
}

void convolve(const IntegerLayer& layer, const std::int16_t* input, std::size_t step,
              std::size_t rows, float unit, const float* residual, float* out) {
  SAYSO_DISPATCH(convolve_tiles)(layer, input, step, rows, unit, residual, out);
}

void filter_channels(MatrixView input, MatrixView taps, const float* bias, float* out) {
  SAYSO_DISPATCH(filter_each_channel)(input, taps, bias, out);
}

void pool(MatrixView input, float* out) { SAYSO_DISPATCH(pool_channels)(input, out); }

}  // namespace sayso::kernels
#endif
