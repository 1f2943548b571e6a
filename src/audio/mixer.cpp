#include "sayso/audio/mixer.hpp"

#include <cmath>
#include <string>

#include "audio/append.hpp"
#include "kernels/dense.hpp"

namespace sayso {
namespace {

constexpr std::size_t kBlock = 256;
// Above 32-bit integer scale, and low enough that no band energy overflows.
constexpr float kLargestSample = 1e12F;

template <class Sample>
void copy_every(const Sample* from, std::size_t step, std::size_t count, float scale, float* to) {
  // Constant steps let the compiler use vectors for mono and stereo.
  const auto copy = [&](auto every) {
    for (std::size_t i = 0; i < count; ++i) to[i] = static_cast<float>(from[i * every]) * scale;
  };
  if (step == 1) return copy(std::integral_constant<std::size_t, 1>());
  if (step == 2) return copy(std::integral_constant<std::size_t, 2>());
  copy(step);
}

void copy_channel(const AudioView& audio, std::size_t channel, float* to) {
  const auto step = static_cast<std::size_t>(audio.channels);
  if (audio.f32 != nullptr) return copy_every(audio.f32 + channel, step, audio.frames, 1, to);
  constexpr float kScale = 1.0F / 32768;
  if (step == 1) return kernels::to_floats(audio.s16, audio.frames, kScale, to);
  copy_every(audio.s16 + channel, step, audio.frames, kScale, to);
}

}  // namespace

void validate(const AudioView& audio) {
  if (audio.rate < kMinRate || audio.rate > kMaxRate) {
    throw Error(Status::invalid_argument, "the sample rate is " + std::to_string(audio.rate) +
                                              " Hz; it must be from 8000 to 192000");
  }
  if (audio.channels < 1 || audio.channels > kMaxChannels) {
    throw Error(
        audio.channels < 1 ? Status::invalid_argument : Status::limit_exceeded,
        "the audio has " + std::to_string(audio.channels) + " channels; it may have 1 to 64");
  }
  if (audio.channel < 0 || audio.channel > audio.channels) {
    throw Error(Status::invalid_argument, "channel " + std::to_string(audio.channel) +
                                              " was asked for, and the audio has " +
                                              std::to_string(audio.channels));
  }
  if (audio.frames == 0) return;
  require(audio.f32 != nullptr || audio.s16 != nullptr, "the samples are null",
          Status::null_pointer);
  require(audio.frames / static_cast<std::size_t>(audio.rate) < 24 * 3600,
          "one call takes less than 24 hours of audio", Status::limit_exceeded);
  if (audio.f32 == nullptr) return;
  const float peak = kernels::max_magnitude(audio.f32, audio.frames * audio.channels);
  require(!std::isnan(peak), "the audio has samples that are not numbers (NaN or infinite)",
          Status::invalid_audio);
  require(peak <= kLargestSample, "the audio has samples above 1e12, so it is not float PCM",
          Status::invalid_audio);
}

void Mixer::process(const AudioView& audio, Buffer<float>& out) {
  if (audio.frames == 0) return;
  const std::size_t channels = audio.channel > 0 ? 1 : audio.channels;
  if (channels != channels_) {
    finish(out);
    block_.resize(channels * kBlock);
    channels_ = channels;
  }
  if (channels == 1) {
    extend(out, audio.frames);
    copy_channel(audio, std::max(audio.channel - 1, 0), out.data() + (out.size() - audio.frames));
    return;
  }
  for (std::size_t done = 0; done < audio.frames;) {
    const AudioView part = audio.slice(done, kBlock - filled_);
    for (std::size_t c = 0; c < channels; ++c) copy_channel(part, c, &block_[c * kBlock + filled_]);
    done += part.frames;
    filled_ += part.frames;
    if (filled_ == kBlock) mix_block(out);
  }
}

void Mixer::finish(Buffer<float>& out) {
  if (filled_ > 0) mix_block(out);
  moments_ = {};
}

void Mixer::mix_block(Buffer<float>& out) {
  static constexpr auto kOnes = [] {
    std::array<float, kBlock> ones{};
    for (float& one : ones) one = 1;
    return ones;
  }();
  constexpr double kMemory = 0.99;
  const std::size_t count = filled_;
  filled_ = 0;
  const auto sum = [&](const float* a) -> double { return kernels::dot(a, kOnes.data(), count); };
  const auto covariance = [&](const float* a, double a_sum, const float* b, double b_sum) {
    return kernels::dot(a, b, count) - a_sum * b_sum / static_cast<double>(count);
  };
  float* mix = block_.data();
  for (std::size_t c = 1; c < channels_; ++c) {
    const float* own = &block_[c * kBlock];
    const double own_sum = sum(own), mix_sum = sum(mix);
    Moments& m = moments_[c];
    m.cross = kMemory * m.cross + covariance(own, own_sum, mix, mix_sum);
    m.own = kMemory * m.own + covariance(own, own_sum, own, own_sum);
    m.mix = kMemory * m.mix + covariance(mix, mix_sum, mix, mix_sum);
    const float sign = m.cross < 0 && m.cross * m.cross > 0.25 * m.own * m.mix ? -1 : 1;
    for (std::size_t i = 0; i < count; ++i) mix[i] += sign * own[i];
  }
  const float share = 1 / static_cast<float>(channels_);
  for (std::size_t i = 0; i < count; ++i) mix[i] *= share;
  append(mix, count, out);
}

}  // namespace sayso
