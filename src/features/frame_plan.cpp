#include "features/frame_plan.hpp"

#include <Eigen/Core>
#include <array>
#include <cmath>
#include <limits>
#include <string>

#include "constants.hpp"
#include "sayso/features/transforms.hpp"

namespace sayso {
namespace {

void check(const FrontEnd& f) {
  require(f.rate_hz >= kMinRate && f.rate_hz <= 48000, "rate_hz must be from 8000 to 48000");
  require(f.low_pass_hz >= 0 && 2 * f.low_pass_hz < f.rate_hz,
          "low_pass_hz must be below half of rate_hz");
  require(f.frame_length_ms >= 5 && f.frame_length_ms <= 64,
          "frame_length_ms must be from 5 to 64");
  require(f.frame_shift_ms >= 2.5 && f.frame_shift_ms <= f.frame_length_ms,
          "frame_shift_ms must be from 2.5 to frame_length_ms");
  require(f.pre_emphasis >= 0 && f.pre_emphasis <= 1, "pre_emphasis must be from 0 to 1");
  require(f.sample_scale >= 1 && f.sample_scale <= 32768, "sample_scale must be from 1 to 32768");
  require(f.coefficients >= 1 && f.coefficients <= 64, "coefficients must be from 1 to 64");
  if (f.kind == FeatureKind::lpc_cepstra) return;
  require(f.bands >= 4 && f.bands <= 256, "bands must be from 4 to 256");
  require(f.low_hz >= 0 && f.low_hz + 1 <= f.high_hz && 2 * f.high_hz <= f.rate_hz,
          "low_hz and high_hz must be in order, and at most half of rate_hz");
  require(f.log_add >= 0 && f.log_add <= 1 && f.log_floor >= 1e-30 && f.log_floor <= 1,
          "log_add must be from 0 to 1, and log_floor from 1e-30 to 1");
  require(f.first_coefficient == 0 || f.first_coefficient == 1, "first_coefficient must be 0 or 1");
  require(f.kind != FeatureKind::mel_cepstra || f.first_coefficient + f.coefficients <= f.bands,
          "there cannot be more coefficients than bands");
}

Eigen::ArrayXd taper(Window window, Eigen::Index length) {
  const Eigen::ArrayXd position = Eigen::ArrayXd::LinSpaced(length, -1, 1);
  if (window == Window::bartlett) return 1 - position.abs();
  const Eigen::ArrayXd cosine = (kPi * position).cos();
  if (window == Window::hamming) return 0.54 + 0.46 * cosine;
  return (0.5 + 0.5 * cosine).pow(window == Window::povey ? 0.85 : 1.0);
}

// The filters' corners in Hz: filter b rises from corner b to b + 1 and falls to b + 2.
Eigen::ArrayXd corners_hz(const FrontEnd& f) {
  const auto spaced = [&](auto to_mel) -> Eigen::ArrayXd {
    return Eigen::ArrayXd::LinSpaced(f.bands + 2, to_mel(f.low_hz), to_mel(f.high_hz));
  };
  if (f.mel_scale == MelScale::kaldi) {
    return 700 * spaced([](double hz) { return std::log1p(hz / 700); }).expm1();
  }
  const double step = std::log(6.4) / 27;
  const Eigen::ArrayXd mel =
      spaced([&](double hz) { return hz < 1000 ? hz * 0.015 : 15 + std::log(hz / 1000) / step; });
  return (mel < 15).select(mel / 0.015, 1000 * ((mel - 15) * step).exp());
}

std::vector<kernels::Filter> mel_filters(const FrontEnd& f, std::size_t fft_size) {
  const auto count = static_cast<Eigen::Index>(fft_size / 2);
  Eigen::ArrayXd corners = corners_hz(f);
  Eigen::ArrayXd bins = Eigen::ArrayXd::LinSpaced(count + 1, 0, f.rate_hz / 2.0);
  if (f.mel_scale == MelScale::kaldi) {
    corners = (corners / 700).log1p();
    bins = (bins / 700).log1p();
  }
  std::vector<kernels::Filter> filters(f.bands);
  Eigen::Index first = 0;
  for (int b = 0; b < f.bands; ++b) {
    const double low = corners[b], peak = corners[b + 1], high = corners[b + 2];
    const double height = f.mel_scale == MelScale::kaldi ? 1 : 2 / (high - low);
    while (first < count && bins[first] <= low) ++first;
    filters[b].first_bin = first;
    for (Eigen::Index k = first; k < count && bins[k] < high; ++k) {
      const double weight =
          std::min((bins[k] - low) / (peak - low), (high - bins[k]) / (high - peak));
      filters[b].weights.push_back(
          static_cast<float>(height * weight * f.sample_scale * f.sample_scale));
    }
  }
  return filters;
}

}  // namespace

kernels::FramePlan make_frame_plan(const FrontEnd& f, bool activity) {
  check(f);
  kernels::FramePlan plan;
  plan.shift = std::lround(f.frame_shift_ms * f.rate_hz / 1000);
  const Eigen::ArrayXf window =
      taper(f.window, std::lround(f.frame_length_ms * f.rate_hz / 1000)).cast<float>();
  plan.window.assign(window.begin(), window.end());
  for (plan.fft_size = 8; plan.fft_size < plan.window.size();) plan.fft_size *= 2;
  plan.remove_dc = f.remove_dc;
  plan.pre_emphasis = static_cast<float>(f.pre_emphasis);
  if (f.kind == FeatureKind::lpc_cepstra) {
    plan.lpc_order = f.coefficients;
  } else {
    plan.filters = mel_filters(f, plan.fft_size);
    plan.log_add = static_cast<float>(f.log_add);
    plan.log_floor = static_cast<float>(f.log_floor);
  }
  if (f.kind == FeatureKind::mel_cepstra) {
    plan.cosines = cosine_transform(f.bands, f.first_coefficient, f.coefficients);
  }
  if (activity) {
    const auto bin = [&](std::size_t hz) {
      return std::min(hz * plan.fft_size / static_cast<std::size_t>(f.rate_hz), plan.fft_size / 2);
    };
    constexpr std::array<std::size_t, kActivityColumns> kEdges = {130, 450, 900, 1500, 2400, 3600};
    for (std::size_t b = 1; b < kEdges.size(); ++b) {
      plan.activity_bins.emplace_back(bin(kEdges[b - 1]), bin(kEdges[b]));
    }
    plan.activity_bins.emplace_back(bin(4600), bin(7000));
  }
  return plan;
}

std::size_t telephone_bands(const FrontEnd& front_end) {
  check(front_end);
  return (corners_hz(front_end).tail(front_end.bands) < 3650).count();
}

FrontEnd front_end_preset(std::string_view family) {
  FrontEnd f;
  f.bands = 80;
  f.low_hz = 20;
  f.high_hz = 8000;
  f.log_floor = std::numeric_limits<float>::epsilon();
  if (family == "wespeaker") {
    f.sample_scale = 32768;
  } else if (family == "3d-speaker") {
    f.window = Window::povey;
  } else if (family == "nemo") {
    f.window = Window::hann;
    f.centred = true;
    f.remove_dc = false;
    f.mel_scale = MelScale::slaney;
    f.low_hz = 0;
    f.log_add = 0x1p-24;
    f.log_floor = f.log_add;
  } else {
    throw Error(Status::unknown_name, "there is no preset \"" + std::string(family) +
                                          "\"; there are wespeaker, 3d-speaker and nemo");
  }
  return f;
}

}  // namespace sayso
