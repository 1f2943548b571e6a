// Every kernel on every instruction set, against plain loops, at sizes that end mid-vector.
#include <complex>
#include <set>

#include "constants.hpp"
#include "features/frame_plan.hpp"
#include "kernels/dense.hpp"
#include "kernels/layers.hpp"
#include "sayso/codebooks/codebook.hpp"
#include "sayso/version.hpp"
#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace signals;

namespace {

template <class Cell>
Matrix tabulate(std::size_t rows, std::size_t cols, Cell cell) {
  Matrix matrix(rows, cols);
  for (std::size_t r = 0; r < rows; ++r) {
    for (std::size_t c = 0; c < cols; ++c) matrix[r][c] = static_cast<float>(cell(r, c));
  }
  return matrix;
}

template <class Term>
double sum(std::size_t count, Term term) {
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) total += term(i);
  return total;
}

template <class Compute>
void check_targets(const Matrix& expected, double tolerance, Compute compute) {
  on_every_target([&] {
    INFO(simd_target());
    CHECK(largest_difference(compute(), expected) <= tolerance);
  });
}

std::vector<double> shaped_frame(const kernels::FramePlan& plan, const float* x) {
  const std::size_t length = plan.window.size();
  const double mean =
      sum(length, [&](std::size_t i) { return x[i]; }) / static_cast<double>(length);
  std::vector<double> frame(length);
  for (std::size_t i = 0; i < length; ++i)
    frame[i] = (x[i] - mean - plan.pre_emphasis * (x[i > 0 ? i - 1 : 0] - mean)) * plan.window[i];
  return frame;
}

}  // namespace

TEST_CASE("the tests reach every instruction set that is compiled") {
  std::set<std::string> names;
  on_every_target([&] { names.insert(simd_target()); });
#if defined(__aarch64__)
  CHECK(names.count("NEON") == 1);  // Every such processor has it, so nothing lesser is compiled.
#else
  CHECK(names.size() >= 2);
#endif
}

TEST_CASE("matrix products match plain loops") {
  const auto [m, k, n] = GENERATE(
      table<std::size_t, std::size_t, std::size_t>({{1, 1, 1}, {7, 200, 61}, {250, 5, 37}}));
  const Matrix a = normal_matrix(m, k, 1), b = normal_matrix(k, n, 2), flipped = transpose(a);
  const Matrix expected = tabulate(m, n, [&](std::size_t r, std::size_t c) {
    return sum(a.cols(), [&](std::size_t i) { return a[r][i] * b[i][c]; });
  });
  check_targets(expected, 1e-4, [&] { return multiply(a, b); });
  check_targets(expected, 1e-4, [&] { return multiply_transposed(flipped, b); });
}

TEST_CASE("row operations match plain loops") {
  const std::size_t n = GENERATE(1, 19, 150);
  const Matrix x = normal_matrix(3, n, 3);
  const Matrix small =
      tabulate(3, n, [&](std::size_t r, std::size_t c) { return std::round(30 * x[2 - r][c]); });
  const std::vector<std::int8_t> bytes(small.begin(), small.end());
  check_targets(tabulate(1, 3,
                         [&](std::size_t, std::size_t r) {
                           return sum(n, [&](std::size_t c) { return small[r][c] * x[0][c]; });
                         }),
                1e-2, [&] {
                  Matrix out(1, 3);
                  kernels::dot_rows(bytes.data(), 2, n, x[0], out.data());
                  out[0][2] = kernels::dot(small[2], x[0], n);
                  return out;
                });
  check_targets(tabulate(1, n,
                         [&](std::size_t, std::size_t c) {
                           return 2 * small[0][c] - small[1][c] + 3 * x[0][c];
                         }),
                1e-4, [&] {
                  Matrix out(1, n);
                  kernels::add_rows(bytes.data(), 2, n, Matrix{{2, -1}}.data(), out.data());
                  kernels::add_scaled(x[0], 3, n, out.data());
                  return out;
                });
  check_targets(
      tabulate(2, n,
               [&](std::size_t r, std::size_t c) { return r == 0 ? x[1][c] : x[0][c] + x[2][c]; }),
      0, [&] {
        Matrix out(2, n);
        kernels::add_to_cells(x, std::vector<std::int32_t>{1, 0, 1}.data(), out.data());
        return out;
      });
  check_targets(tabulate(3, n,
                         [&](std::size_t r, std::size_t c) {
                           return std::exp(x[r][c]) /
                                  sum(n, [&](std::size_t i) { return std::exp(x[r][i]); });
                         }),
                1e-6, [&] {
                  Matrix out = x;
                  kernels::softmax_rows(out.data(), 3, n);
                  return out;
                });
}

TEST_CASE("16-bit integers become floats exactly") {
  std::vector<std::int16_t> integers;
  for (int value = -32768; value < 32768; value += 1771)
    integers.push_back(static_cast<std::int16_t>(value));
  check_targets(
      tabulate(1, integers.size(), [&](std::size_t, std::size_t c) { return integers[c] / 4.0; }),
      0, [&] {
        Matrix out(1, integers.size());
        kernels::to_floats(integers.data(), integers.size(), 0.25F, out.data());
        return out;
      });
}

TEST_CASE("an 8-bit row's product is the same to the bit alone and among others") {
  constexpr std::size_t kRows = 11, kCols = 203;
  const Matrix x = normal_matrix(1 + kRows, kCols, 12);
  std::vector<std::int8_t> bytes;
  for (const float value : x) bytes.push_back(static_cast<std::int8_t>(25 * value));
  on_every_target([&] {
    Matrix together(1, kRows), alone(1, kRows), sum_together(1, kCols), sum_alone(1, kCols);
    kernels::dot_rows(bytes.data(), kRows, kCols, x[kRows], together.data());
    kernels::add_rows(bytes.data(), kRows, kCols, x[0], sum_together.data());
    for (std::size_t r = 0; r < kRows; ++r) {
      kernels::dot_rows(&bytes[r * kCols], 1, kCols, x[kRows], &alone[0][r]);
      kernels::add_rows(&bytes[r * kCols], 1, kCols, &x[0][r], sum_alone.data());
    }
    CHECK(largest_difference(together, alone) == 0);
    CHECK(largest_difference(sum_together, sum_alone) == 0);
  });
}

TEST_CASE("the largest magnitude notices NaN and infinity anywhere") {
  on_every_target([] {
    for (std::size_t at = 0; at < 37; at += 3) {
      std::vector<float> values(37, 1);
      values[at] = -5;
      CHECK(kernels::max_magnitude(values.data(), 37) == 5);
      values[at] = at % 2 == 0 ? -NAN : INFINITY;
      CHECK(std::isnan(kernels::max_magnitude(values.data(), 37)));
    }
  });
}

TEST_CASE("the nearest codeword is the one that a plain search finds") {
  const auto [frames, size, n] = GENERATE(table<std::size_t, std::size_t, std::size_t>(
      {{1, 1, 1}, {53, 7, 3}, {101, 128, 17}, {50, 33, 64}}));
  Matrix x = normal_matrix(frames, n, 4), codewords = normal_matrix(size, n, 5);
  for (Matrix* far_from_zero : {&x, &codewords}) {
    for (float& value : *far_from_zero) value += 100;
  }
  std::vector<float> weights;
  for (std::size_t d = 0; d < n; ++d) weights.push_back(1.0F + static_cast<float>(d % 3));
  Matrix expected(frames, 2, INFINITY);
  for (std::size_t t = 0; t < frames; ++t) {
    for (std::size_t k = 0; k < size; ++k) {
      const double d = sum(x.cols(), [&](std::size_t i) {
        return weights[i] * std::pow(x[t][i] - codewords[k][i], 2);
      });
      if (d < expected[t][1])
        std::copy_n(Matrix{{static_cast<float>(k), static_cast<float>(d)}}.data(), 2, expected[t]);
    }
  }
  check_targets(expected, 1e-3, [&] {
    const Assignment found = Codebook(codewords, weights).assign(x);
    return tabulate(x.rows(), 2, [&](std::size_t t, std::size_t c) {
      return c == 0 ? static_cast<float>(found.cells[t]) : found.distances[t];
    });
  });
}

TEST_CASE("of equal codewords, the first is chosen") {
  on_every_target([] {
    const Assignment found =
        Codebook(Matrix{{9}, {1}, {1}, {5}, {1}, {5}}).assign(Matrix{{1}, {5}});
    CHECK(found.cells == Buffer<std::int32_t>{1, 3});
  });
}

TEST_CASE("mel cepstra match a plain Fourier transform") {
  FrontEnd settings;
  settings.kind = FeatureKind::mel_cepstra;
  settings.frame_length_ms = 25.6;
  const kernels::FramePlan plan = make_frame_plan(settings, false);
  const Audio audio = voice(1, 0.2);
  Matrix bands(18, 64);
  for (std::size_t t = 0; t < bands.rows(); ++t) {
    const std::vector<double> frame = shaped_frame(plan, &audio.samples[160 * t]);
    std::vector<double> power(256);
    for (std::size_t k = 0; k < 256; ++k) {
      const std::complex<double> turn = std::polar(1.0, -2 * kPi * static_cast<double>(k) / 512);
      std::complex<double> total = 0;
      for (const double sample : frame) total = total * turn + sample;
      power[k] = std::norm(total);
    }
    for (std::size_t b = 0; b < 64; ++b) {
      const kernels::Filter& f = plan.filters[b];
      bands[t][b] = static_cast<float>(std::log(sum(
          f.weights.size(), [&](std::size_t i) { return f.weights[i] * power[f.first_bin + i]; })));
    }
  }
  check_targets(multiply(bands, transpose(plan.cosines)), 2e-3,
                [&] { return extract_features(settings, audio); });
}

TEST_CASE("LPC cepstra match the recursions in double precision") {
  FrontEnd settings;
  settings.kind = FeatureKind::lpc_cepstra;
  settings.coefficients = 14;
  const kernels::FramePlan plan = make_frame_plan(settings, false);
  const Audio audio = white_noise(0.2, 0.3);
  Matrix expected(18, 14);
  for (std::size_t t = 0; t < expected.rows(); ++t) {
    const std::vector<double> x = shaped_frame(plan, &audio.samples[160 * t]);
    std::vector<double> r(15), a(15), c(15);
    for (std::size_t lag = 0; lag <= 14; ++lag)
      r[lag] = sum(x.size() - lag, [&](std::size_t i) { return x[i] * x[i + lag]; });
    double error = r[0];
    for (std::size_t m = 1; m <= 14; ++m) {
      const std::vector<double> old = a;
      a[m] = (r[m] - sum(m, [&](std::size_t k) { return old[k] * r[m - k]; })) / error;
      for (std::size_t k = 1; k < m; ++k) a[k] = old[k] - a[m] * old[m - k];
      error *= 1 - a[m] * a[m];
    }
    for (std::size_t n = 1; n <= 14; ++n) {
      c[n] = a[n] + sum(n, [&](std::size_t k) {
                      return static_cast<double>(k) * c[k] * a[n - k];
                    }) / static_cast<double>(n);
      expected[t][n - 1] = static_cast<float>(c[n]);
    }
  }
  check_targets(expected, 1e-3, [&] { return extract_features(settings, audio); });
}

TEST_CASE("network layers match plain loops") {
  constexpr std::size_t kRows = 13, kDepth = 14, kOutputs = 64;
  const Matrix x = normal_matrix(kRows, kOutputs, 8), w = normal_matrix(kOutputs, kDepth, 9),
               taps = normal_matrix(5, kOutputs, 10);
  const Matrix scale(1, kOutputs, 0.01F), bias = normal_matrix(1, kOutputs, 11);
  std::vector<std::int16_t> packed(kOutputs * kDepth);
  for (std::size_t o = 0; o < kOutputs; ++o) {
    for (std::size_t k = 0; k < kDepth; ++k) {
      packed[o / 32 * 32 * kDepth + k / 2 * 64 + o % 32 * 2 + k % 2] =
          static_cast<std::int16_t>(std::lround(30 * w[o][k]));
    }
  }
  check_targets(tabulate(kRows, kOutputs,
                         [&](std::size_t r, std::size_t o) {
                           const double total = sum(kDepth, [&](std::size_t k) {
                             return std::round(30 * w[o][k]) * x.data()[4 * r + k];
                           });
                           return std::max(0.0, 0.01 * total + bias[0][o]) + x[r][o];
                         }),
                1e-3, [&] {
                  std::vector<std::int16_t> integers(63);
                  kernels::quantise(x.data(), integers.size(), 4096, integers.data());
                  Matrix out(kRows, kOutputs);
                  kernels::convolve(
                      {packed.data(), kDepth, kOutputs, scale.data(), bias.data(), true},
                      integers.data(), 4, kRows, 1.0F / 4096, x.data(), out.data());
                  return out;
                });
  check_targets(
      tabulate(kRows, kOutputs,
               [&](std::size_t t, std::size_t c) {
                 return bias[0][c] + sum(5, [&](std::size_t k) {
                          return t + k >= 2 && t + k < kRows + 2 ? taps[k][c] * x[t + k - 2][c] : 0;
                        });
               }),
      1e-5, [&] {
        Matrix out(kRows, kOutputs);
        kernels::filter_channels(x, taps, bias.data(), out.data());
        return out;
      });
  const Matrix means = column_means(x), variances = column_variances(x);
  check_targets(tabulate(2, kOutputs,
                         [&](std::size_t r, std::size_t c) {
                           return r == 0 ? means[0][c] : std::sqrt(variances[0][c]);
                         }),
                1e-5, [&] {
                  Matrix out(2, kOutputs);
                  kernels::pool(x, out.data());
                  return out;
                });
}
