/// @file
/// PCM as callers hand it over.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sayso/buffer.hpp"
#include "sayso/error.hpp"

namespace sayso {

constexpr int kMinRate = 8000;    ///< The lowest sample rate accepted, in Hz.
constexpr int kMaxRate = 192000;  ///< The highest sample rate accepted, in Hz.
constexpr int kMaxChannels = 64;  ///< The most channels accepted.

/// Interleaved samples that the caller owns. A frame is one sample of every channel.
struct AudioView {
  /// Float samples at any scale: the level does not matter.
  AudioView(const float* samples, std::size_t frame_count, int rate_hz, int channel_count = 1)
      : f32(samples), frames(frame_count), rate(rate_hz), channels(channel_count) {}
  /// 16-bit samples.
  AudioView(const std::int16_t* samples, std::size_t frame_count, int rate_hz,
            int channel_count = 1)
      : s16(samples), frames(frame_count), rate(rate_hz), channels(channel_count) {}

  /// Up to `count` frames from frame `first`, which must not be past the end.
  AudioView slice(std::size_t first, std::size_t count) const {
    AudioView part = *this;
    const std::size_t offset = first * static_cast<std::size_t>(channels);
    if (f32 != nullptr) part.f32 += offset;
    if (s16 != nullptr) part.s16 += offset;
    part.frames = count < frames - first ? count : frames - first;
    return part;
  }

  const float* f32 = nullptr;         ///< The samples, if they are float.
  const std::int16_t* s16 = nullptr;  ///< The samples, if they are 16-bit.
  std::size_t frames;                 ///< How many frames there are.
  int rate;                           ///< Frames per second, from kMinRate to kMaxRate.
  int channels;                       ///< From 1 to kMaxChannels.
  int channel = 0;                    ///< The one channel to hear, counted from 1; 0 mixes all.
};

/// Interleaved float samples, owned.
struct Audio {
  Buffer<float> samples;  ///< `frames() * channels` values.
  int rate = 16000;       ///< Frames per second.
  int channels = 1;       ///< Samples per frame.

  /// How many frames there are.
  std::size_t frames() const { return channels > 0 ? samples.size() / channels : 0; }
  /// A view of all of it.
  operator AudioView() const { return {samples.data(), frames(), rate, channels}; }
};

}  // namespace sayso
