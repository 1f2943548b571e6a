#include <limits>
#include <set>

#include "io/recordings.hpp"

using namespace recordings;
using sayso::Audio;
using sayso::io::Decoder;
using sayso::io::read_audio;

namespace {

struct Form {
  const char* name;
  const char* options;
  int rate = 16000;
  int channels = 1;
};

}  // namespace

TEST_CASE_METHOD(Studio, "lossless forms give the very same samples") {
  const Audio clean = read_audio("tone.wav");
  REQUIRE(clean.frames() == 48000);
  for (const Form& form : {Form{"a.wav", "-c:a pcm_s24le"}, Form{"b.wav", "-c:a pcm_f64le"},
                           Form{"flac.wav", "-f flac"}, Form{"a.aiff", ""}, Form{"a.caf", ""},
                           Form{"a.m4a", "-c:a alac"}, Form{"a.wv", ""}}) {
    CAPTURE(form.name);
    const std::string bytes = encode(form.options, form.name);
    if (bytes.empty()) continue;
    CHECK((read_audio(form.name).samples == clean.samples));
    CHECK((decode(bytes).samples == clean.samples));
  }
}

TEST_CASE_METHOD(Studio, "recorders' formats decode whole") {
  for (const Form& form : {
           Form{"mu.wav", "-ar 8000 -c:a pcm_mulaw", 8000},
           Form{"a.wav", "-ar 8000 -c:a pcm_alaw", 8000},
           Form{"gsm.wav", "-ar 8000 -c:a gsm_ms", 8000},
           Form{"ima.wav", "-c:a adpcm_ima_wav"},
           Form{"six.wav", "-ac 6 -af \"pan=5.1|c0=c0\"", 16000, 6},
           Form{"eight.flac", "-af \"pan=7.1|c0=c0\"", 16000, 8},
           Form{"a.wma", ""},
           Form{"a.aac", ""},
           Form{"a.opus", "", 48000},
           Form{"a.webm", "-c:a libopus -live 1", 48000},
           Form{"a.ts", "-c:a aac"},
           Form{"a.flv", "-f lavfi -i color=s=32x32:r=2:d=3 -c:a aac"},
           Form{"video.mp4", "-f lavfi -i color=s=32x32:r=2:d=3 -map 1 -map 0 -c:v mpeg4"},
           Form{"cover.mp3", "-f lavfi -i color=s=32x32:r=1:d=1 -map 0 -map 1 -c:v png"},
       }) {
    CAPTURE(form.name);
    if (encode(form.options, form.name).empty()) continue;
    const Audio audio = read_audio(form.name);
    CHECK(audio.rate == form.rate);
    CHECK(audio.channels == form.channels);
    CHECK(seconds(audio) == Approx(3).margin(0.15));
    CHECK(purity(audio, 1) > 0.9);
  }
}

TEST_CASE("AMR decodes") {
  // Few builds of FFmpeg can encode it, but any bits make a valid frame.
  std::string bytes = "#!AMR\n";
  for (int i = 0; i < 50; ++i) bytes += '\x3C' + std::string(31, '\x55');
  const Audio audio = decode(bytes);
  CHECK(audio.rate == 8000);
  CHECK(audio.frames() == 8000);
}

TEST_CASE_METHOD(Studio, "the default track is the one read") {
  const std::string bytes = encode(
      "-map 0 -map 0 -c:a flac -ar:0 8000 -disposition:0 0 -disposition:1 default", "two.mka");
  if (!bytes.empty()) CHECK(decode(bytes).rate == 16000);
}

TEST_CASE_METHOD(Studio, "a recording may change its rate and channels") {
  const std::string name = GENERATE("a.mp3", "a.aac", "a.ogg", "a.opus");
  CAPTURE(name);
  const std::string bytes =
      encode("-ar 16000", name) + encode("-ar 48000 -ac 2", name) + encode("-ar 24000", name);
  if (bytes.empty()) return;
  std::set<int> rates;
  Decoder decoder(bytes.data(), bytes.size());
  while (const auto chunk = decoder.read()) rates.insert(chunk->rate);
  CHECK(rates.size() == (name == "a.opus" ? 1 : 3));
  const Audio audio = decode(bytes);
  CHECK(audio.rate == (name == "a.opus" ? 48000 : 16000));
  CHECK(audio.channels == 1);
  CHECK(seconds(audio) == Approx(9).margin(0.4));
  for (const double start : {1.5, 4.5, 7.5}) CHECK(purity(audio, start) > 0.9);
}

TEST_CASE_METHOD(Studio, "a recording cut short gives what it holds") {
  for (const Form& form : {Form{"a.wav", ""}, Form{"a.flac", ""}, Form{"a.mp3", ""},
                           Form{"a.aac", ""}, Form{"a.opus", "-page_duration 100000"},
                           Form{"a.webm", "-c:a libopus"}, Form{"a.m4a", "-movflags faststart"}}) {
    CAPTURE(form.name);
    const std::string bytes = encode(form.options, form.name);
    if (bytes.empty()) continue;
    const Audio audio = decode(bytes.substr(0, (bytes.size() * 3 / 4) | 1));
    CHECK(seconds(audio) == Approx(2.1).margin(0.5));
    CHECK(purity(audio, 1) > 0.9);
  }
}

TEST_CASE_METHOD(Studio, "damage in the middle is an error, not a shorter recording") {
  const std::string name = GENERATE("a.flac", "a.m4a", "a.wv");
  CAPTURE(name);
  std::string bytes = encode("", name);
  if (bytes.empty()) return;
  bytes.replace(bytes.size() * 2 / 3, 600, 600, '\x5A');
  CHECK(status_of([&] { decode(bytes); }) == "invalid_audio");
  CHECK(mentions(message_of([&] { decode(bytes); }), "damaged"));
}

TEST_CASE_METHOD(Studio, "an Ogg page that fails its checksum is left out, not played") {
  std::string bytes = encode("-c:a flac -f ogg -page_duration 100000", "a.oga");
  if (bytes.empty()) return;
  bytes[bytes.size() * 2 / 3] ^= 1;
  const Audio audio = decode(bytes);
  CHECK(seconds(audio) < 3);
  CHECK(seconds(audio) > 2.5);
  CHECK(purity(audio, seconds(audio) - 0.1) > 0.99);
}

TEST_CASE_METHOD(Studio, "a file with no audio is named, with the cause") {
  const auto refusal = [&](const std::string& bytes) {
    write("bad.wav", bytes);
    CHECK(status_of([] { read_audio("bad.wav"); }) == "invalid_audio");
    const std::string message = message_of([] { read_audio("bad.wav"); });
    CHECK(mentions(message, "bad.wav"));
    return message;
  };
  CHECK(mentions(refusal(""), "empty"));
  CHECK(mentions(refusal("<html>404 Not Found</html>\n"), "not audio"));
  CHECK(mentions(refusal(tone(1)), "not audio"));
  CHECK(mentions(refusal(wav(tone(1)).substr(0, 38)), "cut short"));
  const std::string film = encode("-f lavfi -i color=s=32x32:d=1 -map 1 -c:v mpeg4", "film.mp4");
  if (!film.empty()) CHECK(mentions(refusal(film), "no audio track"));
  const std::string memo = encode("", "memo.m4a");
  if (!memo.empty()) CHECK(mentions(refusal(memo.substr(0, memo.size() / 2)), "cut short"));
}

TEST_CASE("samples that are not finite are an error, every time") {
  const float bad =
      GENERATE(std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity());
  std::string data(400, '\0');
  std::memcpy(&data[396], &bad, sizeof bad);
  const std::string bytes = wav(data, 16000, 1, 32);
  Decoder decoder(bytes.data(), bytes.size());
  CHECK(status_of([&] { decoder.read(); }) == "invalid_audio");
  CHECK(mentions(message_of([&] { decoder.read(); }), "not a number"));
}

TEST_CASE("a recording with no samples still has a rate") {
  const Audio audio = decode(wav("", 22050, 2));
  CHECK(audio.frames() == 0);
  CHECK(audio.rate == 22050);
  CHECK(audio.channels == 2);
}

TEST_CASE("rates and channel counts past the limits are refused") {
  const std::string data(64 * 65 * 2, '\1');
  CHECK(decode(wav(data, sayso::kMaxRate, sayso::kMaxChannels)).frames() == 65);
  CHECK(status_of([&] { decode(wav(data, 16000, 65)); }) == "limit_exceeded");
  CHECK(status_of([&] { decode(wav(data, 7999)); }) == "limit_exceeded");
  CHECK(status_of([&] { decode(wav(data, 192001)); }) == "limit_exceeded");
}
