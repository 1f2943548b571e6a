#include <algorithm>
#include <numeric>
#include <utility>

#include "io/ffmpeg.hpp"
#include "sayso/io.hpp"

namespace sayso::io {
namespace {

// Joins chunks at the rate and channel count of the first.
class Joiner {
 public:
  Joiner(std::string name, const AudioView& first) : name_(std::move(name)), rate_(first.rate) {
    audio_.rate = first.rate;
    audio_.channels = first.channels;
  }

  void add(const AudioView& chunk) {
    const float* samples = chunk.channels == audio_.channels ? chunk.f32 : remix(chunk);
    if (chunk.rate != rate_) {
      flush();
      rate_ = chunk.rate;
      if (rate_ != audio_.rate) {
        resampler_ = make_converter(AV_SAMPLE_FMT_FLT, audio_.channels, rate_, audio_.rate);
      }
    }
    if (resampler_) {
      resample(samples, static_cast<int>(chunk.frames));
    } else {
      append(samples, chunk.frames);
    }
  }

  Audio finish() {
    flush();
    return std::move(audio_);
  }

 private:
  // Nothing says which channel became which, so each gets the mean.
  const float* remix(const AudioView& chunk) {
    mixed_.resize(chunk.frames * audio_.channels);
    for (std::size_t i = 0; i < chunk.frames; ++i) {
      const float* frame = chunk.f32 + i * chunk.channels;
      const double mean = std::accumulate(frame, frame + chunk.channels, 0.0) / chunk.channels;
      std::fill_n(&mixed_[i * audio_.channels], audio_.channels, static_cast<float>(mean));
    }
    return mixed_.data();
  }

  // Null samples ask for what the resampler holds back.
  void resample(const float* samples, int frames) {
    const int room = converted(swr_get_out_samples(resampler_.get(), frames));
    resampled_.resize(static_cast<std::size_t>(room + 1) * audio_.channels);
    const auto* in = reinterpret_cast<const std::uint8_t*>(samples);
    auto* out = reinterpret_cast<std::uint8_t*>(resampled_.data());
    const int done =
        converted(swr_convert(resampler_.get(), &out, room, in != nullptr ? &in : nullptr, frames));
    append(resampled_.data(), static_cast<std::size_t>(done));
  }

  void flush() {
    if (resampler_) resample(nullptr, 0);
    resampler_.reset();
  }

  void append(const float* samples, std::size_t frames) {
    Buffer<float>& all = audio_.samples;
    const std::size_t count = frames * audio_.channels, size = all.size() + count;
    if (size > kMaxSamples) {
      throw Error(Status::limit_exceeded, name_ + ": too long to hold in memory: over " +
                                              std::to_string(kMaxSamples) + " samples");
    }
    // Powers of two end at the limit itself, so memory peaks at one and a half times that.
    std::size_t room = std::max<std::size_t>(all.capacity(), 1 << 16);
    while (room < size) room *= 2;
    all.reserve(room);
    all.insert(all.end(), samples, samples + count);
  }

  std::string name_;
  Audio audio_;
  int rate_;  // Of the last chunk.
  Owned<SwrContext> resampler_;
  Buffer<float> mixed_, resampled_;
};

Audio read_all(Decoder decoder) {
  std::optional<AudioView> chunk = decoder.read();
  Joiner joiner(decoder.name(), chunk.value());
  for (; chunk; chunk = decoder.read()) joiner.add(*chunk);
  return joiner.finish();
}

}  // namespace

Audio read_audio(const std::string& path) { return read_all(Decoder(path)); }

Audio read_audio(const void* bytes, std::size_t size) { return read_all(Decoder(bytes, size)); }

}  // namespace sayso::io
