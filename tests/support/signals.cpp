#include "support/signals.hpp"

#include <array>
#include <cstring>
#include <limits>

#include "constants.hpp"
#include "kernels/targets.hpp"
#include "storage/file.hpp"

namespace signals {

using sayso::Audio;
using sayso::kPi;
using sayso::Matrix;

namespace {

struct Resonator {
  void tune(double hertz, double width_hz) {
    const double radius = std::exp(-kPi * width_hz / 16000);
    a = 2 * radius * std::cos(2 * kPi * hertz / 16000);
    b = -radius * radius;
  }
  double operator()(double x) {
    const double y = (1 - a - b) * x + a * last + b * before;
    before = last;
    return last = y;
  }
  double a = 0, b = 0, last = 0, before = 0;
};

std::vector<Audio> read_test_data(const std::string& prefix,
                                  const std::vector<std::string>& names) {
  constexpr std::size_t kHeader = 44;
  std::vector<Audio> clips;
  for (const std::string& name : names) {
    std::string path = "/usr/share/pocketsphinx/test/data/";
    const sayso::Bytes bytes =
        sayso::read_file(path.append(prefix).append(name).append(".wav"), 1 << 20);
    std::vector<std::int16_t> samples((bytes.size() - kHeader) / 2);
    std::memcpy(samples.data(), bytes.data() + kHeader, 2 * samples.size());
    clips.push_back(scaled({{samples.begin(), samples.end()}, 16000, 1}, 1.0F / 32768));
  }
  return clips;
}

}  // namespace

Matrix normal_matrix(std::size_t rows, std::size_t cols, std::uint64_t seed) {
  sayso::Random random(seed);
  Matrix matrix(rows, cols);
  for (float& value : matrix) value = static_cast<float>(random.normal());
  return matrix;
}

double largest_difference(sayso::MatrixView a, sayso::MatrixView b) {
  constexpr double kInfinite = std::numeric_limits<double>::infinity();
  if (a.rows != b.rows || a.cols != b.cols) return kInfinite;
  double largest = 0;
  for (std::size_t r = 0; r < a.rows; ++r) {
    for (std::size_t c = 0; c < a.cols; ++c) {
      const double difference = std::abs(a[r][c] - b[r][c]);
      largest = std::isnan(difference) ? kInfinite : std::max(largest, difference);
    }
  }
  return largest;
}

sayso::MatrixView as_row(const sayso::Buffer<float>& values) {
  return {values.data(), 1, values.size(), values.size()};
}

Audio sound(double seconds, const std::function<double(double)>& wave, int rate) {
  Audio audio{sayso::Buffer<float>(std::lround(seconds * rate)), rate, 1};
  for (std::size_t i = 0; i < audio.frames(); ++i)
    audio.samples[i] = static_cast<float>(wave(static_cast<double>(i) / rate));
  return audio;
}

Audio silence(double seconds) {
  return {sayso::Buffer<float>(std::lround(seconds * 16000)), 16000, 1};
}

Audio white_noise(double seconds, double level, std::uint64_t seed) {
  sayso::Random random(seed);
  return sound(seconds, [&](double) { return level * random.uniform(-1, 1); });
}

double sine(double hertz, double seconds) { return std::sin(2 * kPi * hertz * seconds); }

Audio joined(const std::vector<Audio>& parts) {
  Audio all{{}, parts[0].rate, parts[0].channels};
  for (const Audio& part : parts)
    all.samples.insert(all.samples.end(), part.samples.begin(), part.samples.end());
  return all;
}

Audio scaled(Audio audio, float gain) {
  for (float& sample : audio.samples) sample *= gain;
  return audio;
}

// The fixtures' expected scores depend on every number here.
Audio voice(std::uint64_t speaker, double seconds, std::uint64_t take) {
  constexpr std::size_t kFormants = 6;
  using Vowel = std::array<double, kFormants>;
  std::array<Vowel, 5> vowels = {{{730, 1090, 2440, 3400, 4500, 5600},
                                  {270, 2290, 3010, 3600, 4600, 5700},
                                  {300, 870, 2240, 3300, 4400, 5500},
                                  {530, 1840, 2480, 3500, 4500, 5600},
                                  {570, 840, 2410, 3400, 4400, 5500}}};
  sayso::Random throat(speaker), words(speaker, take + 1);
  const double pitch = throat.uniform(90, 230), length = throat.uniform(0.88, 1.18);
  for (Vowel& vowel : vowels) {
    for (double& formant : vowel) formant *= length * throat.uniform(0.9, 1.1);
  }
  Audio audio = silence(seconds);
  std::array<Resonator, kFormants> tract;
  Resonator breath;  // Without it the voice would pass for telephone speech.
  breath.tune(throat.uniform(4800, 6800), 1500);
  double phase = 0;
  for (std::size_t at = 0; at < audio.frames();) {
    const Vowel &from = vowels[words.below(5)], &to = vowels[words.below(5)];
    const std::size_t voiced = 2400 + words.below(2000), pause = 300 + words.below(1500);
    const double tone = pitch * words.uniform(0.92, 1.08);
    for (std::size_t i = 0; i < voiced + pause && at < audio.frames(); ++i, ++at) {
      const double progress = std::min(1.0, static_cast<double>(i) / static_cast<double>(voiced));
      for (std::size_t f = 0; i % 80 == 0 && f < kFormants; ++f) {
        tract[f].tune(from[f] + (to[f] - from[f]) * progress * progress,
                      70 + 50 * static_cast<double>(f));
      }
      phase += tone * (1.05 - 0.1 * progress) / 16000;
      // A narrow, smooth pulse, so that rounding cannot move it by a sample.
      const double offset = (phase - std::floor(phase) - 0.5) * 16000 / tone;
      double sample = (std::exp(-offset * offset) + 0.01 * words.uniform(-1, 1)) * 4 * progress *
                      (1 - progress);
      for (Resonator& resonator : tract) sample = resonator(sample);
      sample += 0.02 * breath(words.uniform(-1, 1)) * progress * progress * (1 - progress);
      audio.samples[at] = static_cast<float>(0.05 * sample + 1e-5 * words.uniform(-1, 1));
    }
  }
  return audio;
}

const std::vector<Audio>& reader() {
  static const auto clips = read_test_data("librivox/sense_and_sensibility_01_austen_64kb-",
                                           {"0870", "0880", "0890", "0920", "0930"});
  return clips;
}

const std::vector<Audio>& card_player() {
  static const auto clips = read_test_data("cards/", {"001", "002", "003", "004", "005"});
  return clips;
}

void in_chunks(const sayso::AudioView& audio, std::size_t longest, std::uint64_t seed,
               const std::function<void(const sayso::AudioView&)>& take) {
  sayso::Random random(seed);
  for (std::size_t at = 0; at < audio.frames;) {
    const sayso::AudioView chunk = audio.slice(at, random.below(longest + 1));
    take(chunk);
    at += chunk.frames;
  }
}

void on_every_target(const std::function<void()>& check) {
  struct Restore {
    ~Restore() { hwy::SetSupportedTargetsForTest(0); }
  } const restore;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
}

}  // namespace signals
