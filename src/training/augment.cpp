#include "sayso/training/augment.hpp"

#include <array>

#include "constants.hpp"
#include "kernels/dense.hpp"
#include "sayso/audio/converter.hpp"

namespace sayso {
namespace {

double power_of(const Buffer<float>& samples) {
  return kernels::dot(samples.data(), samples.data(), samples.size()) /
         static_cast<double>(std::max<std::size_t>(samples.size(), 1));
}

// A second-order section; the coefficients' formulas are Bristow-Johnson's.
void biquad(Buffer<float>& samples, std::array<double, 3> b, std::array<double, 3> a) {
  for (double& value : b) value /= a[0];
  const double a1 = a[1] / a[0], a2 = a[2] / a[0];
  double first = 0, second = 0;
  for (float& sample : samples) {
    // The offset keeps the state from decaying into slow denormal numbers during silence.
    const double x = sample + 1e-25, y = b[0] * x + first;
    first = b[1] * x - a1 * y + second;
    second = b[2] * x - a2 * y;
    sample = static_cast<float>(y);
  }
}

}  // namespace

void add_noise(Audio& audio, const Buffer<float>& noise, double snr_db, Random& random) {
  const double noise_power = power_of(noise);
  if (!(noise_power > 0)) return;
  const auto gain = static_cast<float>(
      std::sqrt(power_of(audio.samples) / noise_power * std::pow(10, -snr_db / 10)));
  std::size_t at = random.below(noise.size());
  for (float& sample : audio.samples) {
    sample += gain * noise[at];
    if (++at == noise.size()) at = 0;
  }
}

Buffer<float> coloured_noise(std::size_t samples, int rate_hz, double corner_hz, Random& random) {
  const double memory = std::exp(-2 * kPi * corner_hz / rate_hz);
  Buffer<float> noise(samples);
  double level = 0;
  for (float& sample : noise)
    sample = static_cast<float>(level = memory * level + random.uniform(-1, 1));
  return noise;
}

// Velvet noise: one echo of random sign at a random time in each millisecond. It sounds like a
// dense tail at a sixteenth of the cost.
void reverberate(Audio& audio, double decay_seconds, double direct_db, Random& random) {
  struct Echo {
    std::size_t delay;
    float gain;
  };
  std::vector<Echo> echoes;
  double energy = 0;
  for (int ms = 3; ms < 700 * decay_seconds; ++ms) {
    const double seconds = (ms + random.uniform()) / 1000;
    const double gain =
        std::pow(10, -3 * seconds / decay_seconds) * (random.below(2) == 0 ? 1 : -1);
    echoes.push_back({static_cast<std::size_t>(seconds * audio.rate), static_cast<float>(gain)});
    energy += gain * gain;
  }
  for (Echo& echo : echoes)
    echo.gain *= static_cast<float>(std::sqrt(std::pow(10, -direct_db / 10) / energy));
  const Buffer<float> dry = audio.samples;
  constexpr std::size_t kRun = 2048;  // Stays in the first cache.
  for (std::size_t first = 0; first < dry.size(); first += kRun) {
    const std::size_t last = std::min(first + kRun, dry.size());
    for (const Echo& echo : echoes) {
      const std::size_t from = std::max(first, echo.delay);
      if (from >= last) break;
      kernels::add_scaled(&dry[from - echo.delay], echo.gain, last - from, &audio.samples[from]);
    }
  }
}

void equalise(Audio& audio, double most_db, Random& random) {
  for (int peak = 0; peak < 3; ++peak) {
    const double angle = 2 * kPi * 0.45 * std::pow(2, random.uniform(-6, 0));
    const double width = std::sin(angle) / (2 * random.uniform(0.5, 2));
    const double gain = std::pow(10, random.uniform(-most_db, most_db) / 40),
                 middle = -2 * std::cos(angle);
    biquad(audio.samples, {1 + width * gain, middle, 1 - width * gain},
           {1 + width / gain, middle, 1 - width / gain});
  }
}

void telephone(Audio& audio, bool band_pass) {
  audio = to_mono(audio, 8000);
  const double angle = 2 * kPi * 300 / 8000, width = std::sin(angle) / std::sqrt(2),
               edge = (1 + std::cos(angle)) / 2;
  for (int section = 0; band_pass && section < 2; ++section) {
    biquad(audio.samples, {edge, -2 * edge, edge}, {1 + width, -2 * std::cos(angle), 1 - width});
  }
  const float peak = 2 * kernels::max_magnitude(audio.samples.data(), audio.samples.size());
  if (!(peak > 0)) return;
  // G.711 keeps the five leading bits of the magnitude plus a bias.
  constexpr float kBias = 33.0F / 8192;
  for (float& sample : audio.samples) {
    int exponent = 0;
    const float fraction = std::frexp(std::abs(sample) / peak + kBias, &exponent);
    sample = std::copysign(std::ldexp((std::floor(fraction * 32) + 0.5F) / 32, exponent) - kBias,
                           sample) *
             peak;
  }
}

Audio augmented(Audio audio, const std::vector<Audio>& noises, bool by_telephone, Random& random) {
  // Each number is drawn in a statement of its own, since arguments are evaluated in any order.
  const bool in_room = random.uniform() < (by_telephone ? 0.25 : 0.5);
  if (in_room) {
    const double decay = random.uniform(0.15, 0.7);
    reverberate(audio, decay, random.uniform(0, 14), random);
  }
  if (random.uniform() < (in_room || by_telephone ? 0.4 : 0.9)) {
    const double snr_db = random.uniform(6, 25), corner_hz = 50 * std::pow(2, random.uniform(0, 7));
    if (!noises.empty() && random.uniform() < 0.6) {
      add_noise(audio, noises[random.below(noises.size())].samples, snr_db, random);
    } else {
      add_noise(
          audio,
          coloured_noise(3 * static_cast<std::size_t>(audio.rate), audio.rate, corner_hz, random),
          snr_db, random);
    }
  }
  equalise(audio, 9, random);
  if (by_telephone) telephone(audio, random.below(2) == 0);
  return audio;
}

}  // namespace sayso
