#include "sayso/audio/resampler.hpp"

#include <speex/speex_resampler.h>

#include <cmath>
#include <map>
#include <mutex>
#include <numeric>

#include "audio/append.hpp"
#include "constants.hpp"
#include "kernels/dense.hpp"
#include "sayso/audio/audio.hpp"

namespace sayso {
namespace {

constexpr int kQuality = 4;
constexpr std::size_t kBaseTaps = 64;  // At that quality, at the lower of the two rates.

class SpeexResampler final : public StreamFilter {
 public:
  SpeexResampler(int from_hz, int to_hz)
      : from_(from_hz),
        to_(to_hz),
        state_(speex_resampler_init(1, from_hz, to_hz, kQuality, nullptr),
               speex_resampler_destroy) {
    if (!state_) throw std::bad_alloc();
    speex_resampler_skip_zeros(state_.get());
  }
  ~SpeexResampler() override { push_silence(); }

  std::size_t taps() const {
    return 2 * static_cast<std::size_t>(speex_resampler_get_input_latency(state_.get()));
  }

  // speexdsp reads null samples as silence.
  void process(const float* samples, std::size_t count, Buffer<float>& out) override {
    while (count > 0) {
      auto taken = static_cast<spx_uint32_t>(std::min<std::size_t>(count, 4096));
      auto given = static_cast<spx_uint32_t>(taken * to_ / from_ + 2);
      const std::size_t size = out.size();
      extend(out, given);
      speex_resampler_process_float(state_.get(), 0, samples, &taken, out.data() + size, &given);
      out.resize(size + given);
      if (samples != nullptr) samples += taken;
      count -= taken;
    }
  }

  void finish(Buffer<float>& out) override {
    process(nullptr, taps() / 2, out);
    speex_resampler_reset_mem(state_.get());
    speex_resampler_skip_zeros(state_.get());
  }

 private:
  // Overwrites the audio that speexdsp holds: its filter's length, and 160 samples more.
  void push_silence() noexcept {
    float discarded[512];
    for (std::size_t left = taps() + 320; left > 0;) {
      auto taken = static_cast<spx_uint32_t>(left);
      spx_uint32_t given = 512;
      speex_resampler_process_float(state_.get(), 0, nullptr, &taken, discarded, &given);
      left -= taken;
    }
    wipe(discarded, sizeof discarded);
  }

  std::size_t from_, to_;
  std::unique_ptr<SpeexResamplerState, void (*)(SpeexResamplerState*)> state_;
};

// Output n of a polyphase filter is row (n * step) % phases.rows() of `phases`, times the input
// from (n * step) / phases.rows() on. The pattern repeats, so a round of outputs is a round of
// inputs times one banded matrix. This holds the band, in panels of a few outputs.
struct FilterBand {
  static constexpr std::size_t kWidth = 16;
  struct Panel {
    std::size_t first_input;
    Matrix taps;  // [inputs, outputs]
  };

  FilterBand(const Matrix& phases, std::size_t step) : lead(phases.cols() / 2 - 1) {
    const std::size_t period = phases.rows(), length = phases.cols();
    const std::size_t periods = period < 4 * kWidth ? kWidth / std::gcd(period, kWidth) : 1;
    inputs = periods * step;
    outputs = periods * period;
    const auto start = [&](std::size_t n) { return n * step / period; };
    reach = start(outputs - 1) + length;
    for (std::size_t first = 0; first < outputs; first += kWidth) {
      const std::size_t width = std::min(kWidth, outputs - first);
      Matrix taps(start(first + width - 1) - start(first) + length, width);
      for (std::size_t n = first; n < first + width; ++n) {
        for (std::size_t k = 0; k < length; ++k)
          taps[start(n) - start(first) + k][n - first] = phases[n * step % period][k];
      }
      panels.push_back({start(first), std::move(taps)});
    }
  }

  std::size_t lead;             // Taps before the one at the output's own time.
  std::size_t inputs, outputs;  // Of a round.
  std::size_t reach;            // The inputs that a round weighs.
  std::vector<Panel> panels;
};

class PolyphaseFilter final : public StreamFilter {
 public:
  explicit PolyphaseFilter(std::shared_ptr<const FilterBand> band)
      : band_(std::move(band)), input_(band_->lead) {}

  void process(const float* samples, std::size_t count, Buffer<float>& out) override {
    append(samples, count, input_);
    if (input_.size() < band_->reach) return;
    const std::size_t rounds = (input_.size() - band_->reach) / band_->inputs + 1;
    std::size_t at = out.size();
    extend(out, rounds * band_->outputs);
    for (const FilterBand::Panel& panel : band_->panels) {
      kernels::add_product({&input_[panel.first_input], rounds, band_->inputs, 1}, panel.taps,
                           &out[at], band_->outputs);
      at += panel.taps.cols();
    }
    input_.erase(input_.begin(),
                 input_.begin() + static_cast<std::ptrdiff_t>(rounds * band_->inputs));
  }

  void finish(Buffer<float>& out) override {
    const std::size_t left = input_.size() - band_->lead;
    const std::size_t size =
        out.size() + (left * band_->outputs + band_->inputs - 1) / band_->inputs;
    input_.resize(left + band_->reach - 1);
    process(nullptr, 0, out);
    out.resize(size);
    input_.assign(band_->lead, 0);
  }

 private:
  std::shared_ptr<const FilterBand> band_;
  Buffer<float> input_;
};

// speexdsp has no call that gives its filter, so read it off its response to impulses: one at each
// place in the period, far enough apart not to overlap.
std::shared_ptr<const FilterBand> measure_speex(int from_hz, int to_hz) {
  SpeexResampler speex(from_hz, to_hz);
  const int common = std::gcd(from_hz, to_hz);
  const std::size_t taps = speex.taps(), step = from_hz / common, period = to_hz / common;
  std::size_t spacing = taps;
  while (std::gcd(spacing, step) != 1) ++spacing;
  Buffer<float> impulses((step + 1) * spacing), response;
  for (std::size_t i = 1; i <= step; ++i) impulses[i * spacing] = 1;
  speex.process(impulses.data(), impulses.size(), response);
  speex.finish(response);

  Matrix phases(period, taps);
  for (std::size_t n = 0; n < response.size(); ++n) {
    const std::size_t last = n * step / period + taps / 2;  // The last input that output n weighs.
    const std::size_t impulse = last / spacing, back = last % spacing;
    if (impulse >= 1 && impulse <= step && back < taps) {
      phases[n * step % period][taps - 1 - back] = response[n];
    }
  }
  return std::make_shared<FilterBand>(phases, step);
}

std::shared_ptr<const FilterBand> speex_table(int from_hz, int to_hz) {
  static std::mutex mutex;
  static std::map<std::pair<int, int>, std::shared_ptr<const FilterBand>> tables;
  const std::lock_guard lock(mutex);
  if (tables.size() > 16) tables.clear();
  auto& table = tables[{from_hz, to_hz}];
  if (!table) table = measure_speex(from_hz, to_hz);
  return table;
}

}  // namespace

std::unique_ptr<StreamFilter> make_resampler(int from_hz, int to_hz) {
  require(std::min(from_hz, to_hz) >= kMinRate && std::max(from_hz, to_hz) <= kMaxRate,
          "a sample rate must be from 8000 to 192000 Hz");
  // Rates with no large common divisor would need a table of many megabytes.
  const std::size_t table_size = kBaseTaps * (std::max(from_hz, to_hz) / std::gcd(from_hz, to_hz));
  if (table_size > 50'000) return std::make_unique<SpeexResampler>(from_hz, to_hz);
  return std::make_unique<PolyphaseFilter>(speex_table(from_hz, to_hz));
}

std::unique_ptr<StreamFilter> make_low_pass(int rate_hz, double cutoff_hz) {
  require(cutoff_hz > 0 && 2 * cutoff_hz < rate_hz, "a low-pass must cut below half the rate");
  Matrix phases(1, 64);
  const double band = 2 * cutoff_hz / rate_hz;
  for (int k = -31; k <= 31; ++k) {
    const double sinc = k == 0 ? band : std::sin(kPi * band * k) / (kPi * k);
    phases[0][k + 31] = static_cast<float>(sinc * (0.54 + 0.46 * std::cos(kPi * k / 31)));
  }
  return std::make_unique<PolyphaseFilter>(std::make_shared<FilterBand>(phases, 1));
}

}  // namespace sayso
