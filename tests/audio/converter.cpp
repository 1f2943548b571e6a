#include "sayso/audio/converter.hpp"

#include <speex/speex_resampler.h>

#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace signals;

namespace {

Audio interleave(const std::vector<Audio>& channels) {
  Audio all{{}, channels[0].rate, static_cast<int>(channels.size())};
  for (std::size_t i = 0; i < channels[0].frames(); ++i) {
    for (const Audio& channel : channels) all.samples.push_back(channel.samples[i]);
  }
  return all;
}

double difference(const Audio& a, const Audio& b) {
  return largest_difference(as_row(a.samples), as_row(b.samples));
}

double middle_peak(const Buffer<float>& samples) {
  return *std::max_element(samples.begin() + 500, samples.end() - 500);
}

}  // namespace

TEST_CASE("resampling gives what speexdsp itself gives") {
  const int rate = GENERATE(8000, 11025, 22050, 44100, 44101, 48000, 192000);
  CAPTURE(rate);
  Random random(1);
  const Audio noise = sound(
      0.25, [&](double) { return random.uniform(-1, 1); }, rate);
  SpeexResamplerState* speex = speex_resampler_init(1, rate, 16000, 4, nullptr);
  speex_resampler_skip_zeros(speex);
  auto taken = static_cast<spx_uint32_t>(noise.frames());
  spx_uint32_t given = 3800;
  Buffer<float> theirs(given);
  speex_resampler_process_float(speex, 0, noise.samples.data(), &taken, theirs.data(), &given);
  speex_resampler_destroy(speex);
  on_every_target([&] {
    const Audio ours = to_mono(noise, 16000);
    CHECK(ours.frames() == (noise.frames() * 16000 + rate - 1) / rate);
    CHECK(largest_difference(as_row(ours.samples).middle_cols(0, 3800), as_row(theirs)) < 1e-5);
  });
}

TEST_CASE("resampling keeps a tone in place, and removes one that would alias") {
  const Audio kept = to_mono(sound(
                                 0.2, [](double t) { return sine(6000, t); }, 44100),
                             16000);
  const Audio expected = sound(0.2, [](double t) { return sine(6000, t); });
  CHECK(largest_difference(as_row(kept.samples).middle_cols(200, 2800),
                           as_row(expected.samples).middle_cols(200, 2800)) < 2e-3);
  CHECK(middle_peak(to_mono(sound(
                                0.2, [](double t) { return sine(8400, t); }, 48000),
                            16000)
                        .samples) < 2e-4);
}

TEST_CASE("a tone survives resampling to rates whose phases do not fill whole vectors") {
  const int rate = GENERATE(11025, 22000, 44100, 48000);
  const auto tone = [](double t) { return sine(1000, t); };
  const Audio expected = sound(0.2, tone, rate), converted = to_mono(sound(0.2, tone), rate);
  REQUIRE(converted.frames() == expected.frames());
  CHECK(largest_difference(as_row(converted.samples).middle_cols(200, 1800),
                           as_row(expected.samples).middle_cols(200, 1800)) < 1e-3);
}

TEST_CASE("the low-pass is flat below its cut-off, half at it, and closed above") {
  const auto [hertz, gain] = GENERATE(table<double, double>({{1013, 1}, {3400.5, 0.5}, {3811, 0}}));
  Converter converter(8000, 3400);
  converter.push(sound(
      1, [hertz = hertz](double t) { return sine(hertz, t); }, 8000));
  Buffer<float> out;
  converter.finish(out);
  CHECK(out.size() == 8000);
  CHECK(middle_peak(out) == Approx(gain).margin(0.01));
}

TEST_CASE("conversion does not depend on the chunks") {
  Audio audio = interleave(
      {white_noise(0.6, 1, 1), white_noise(0.6, 1, 2), scaled(white_noise(0.6, 1, 1), -1)});
  audio.rate = GENERATE(8000, 16000, 44100, 47999);
  on_every_target([&] {
    Converter converter(16000);
    Audio chunked;
    in_chunks(audio, 700, 1, [&](const AudioView& chunk) {
      converter.push(chunk);
      converter.pull(chunked.samples);
    });
    converter.finish(chunked.samples);
    CHECK(difference(chunked, to_mono(audio, 16000)) == 0);
  });
}

TEST_CASE("the rate and the channels may change in mid-stream") {
  Converter converter(16000);
  converter.push(sound(
      0.5, [](double) { return 1; }, 48000));
  converter.push(interleave({silence(0.25), silence(0.25)}));
  Buffer<float> out;
  converter.finish(out);
  CHECK(out.size() == 12000);
  CHECK(out[4000] == Approx(1).margin(1e-3));
  CHECK(out[9000] == 0);
}

TEST_CASE("channels that would cancel are mixed as if they agreed") {
  const Audio mono = voice(1, 1);
  CHECK(difference(to_mono(interleave({mono, scaled(mono, -1)}), 16000), mono) < 1e-6);
  CHECK(difference(to_mono(interleave({silence(1), mono, scaled(mono, -1), mono}), 16000),
                   scaled(mono, 0.75F)) < 1e-6);
}

TEST_CASE("one channel of a call can be chosen") {
  const Audio call = interleave({voice(1, 0.5), voice(2, 0.5)});
  AudioView view = call;
  view.channel = 2;
  CHECK(difference(to_mono(view, 16000), voice(2, 0.5)) == 0);
  view.channel = 3;
  CHECK(mentions(message_of([&] { validate(view); }), "channel 3"));
}

TEST_CASE("16-bit samples span minus one to one") {
  const std::int16_t samples[] = {-32768, 16384};
  CHECK(to_mono({samples, 2, 16000}, 16000).samples == Buffer<float>{-1, 0.5F});
}

TEST_CASE("bad audio is refused by its cause") {
  const auto status = [](float sample, int rate = 16000, int channels = 1) {
    const std::vector<float> samples(128, sample);
    return status_of([&] { validate({samples.data(), 1, rate, channels}); });
  };
  CHECK(status(2147483648.0F) == "ok");
  CHECK(status(NAN) == "invalid_audio");
  CHECK(status(-INFINITY) == "invalid_audio");
  CHECK(status(1e20F) == "invalid_audio");
  CHECK(status(0, 7999) == "invalid_argument");
  CHECK(status(0, 192001) == "invalid_argument");
  CHECK(status(0, 16000, 0) == "invalid_argument");
  CHECK(status(0, 16000, 65) == "limit_exceeded");
  const float* none = nullptr;
  const float one = 0;
  CHECK(status_of([&] { validate({none, 1, 16000}); }) == "null_pointer");
  CHECK(status_of([&] { validate({&one, SIZE_MAX, 16000}); }) == "limit_exceeded");
}
