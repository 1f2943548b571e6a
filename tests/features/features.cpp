#include "sayso/features/analyser.hpp"
#include "sayso/features/transforms.hpp"
#include "sayso/training/augment.hpp"
#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace signals;

namespace {

const FrameRoutine& routine() {
  static const FrameRoutine bands({FrontEnd()}, true);
  return bands;
}

Speech speech_of(const AudioView& audio, const AnalyserOptions& options = {}) {
  Analyser analyser(routine(), options);
  analyser.feed(audio);
  analyser.finish();
  return analyser.speech();
}

bool narrow(const Speech& speech) {
  return is_narrowband(speech.verdicts.data(), speech.verdicts.size());
}

}  // namespace

TEST_CASE("frames are the same to the bit however the audio is cut") {
  FrontEnd settings;
  settings.kind =
      GENERATE(FeatureKind::filter_bank, FeatureKind::mel_cepstra, FeatureKind::lpc_cepstra);
  settings.centred = GENERATE(false, true);
  const Audio audio = to_mono(voice(1, 1), 44100);
  FrameExtractor extractor(FrameRoutine({settings}));
  Matrix rows;
  in_chunks(audio, 3000, 2, [&](const AudioView& chunk) {
    extractor.feed(chunk, rows);
    if (chunk.frames % 3 == 0) extractor.flush(rows);
  });
  extractor.finish(rows);
  CHECK(rows.rows() == (settings.centred ? 101 : 98));
  CHECK(largest_difference(rows, extract_features(settings, audio)) == 0);
}

TEST_CASE("silence and pure tones give finite features") {
  FrontEnd settings;
  settings.kind = GENERATE(FeatureKind::mel_cepstra, FeatureKind::lpc_cepstra);
  const Matrix rows = extract_features(
      settings, joined({silence(0.1), sound(0.1, [](double t) { return 1e9 * sine(1000, t); })}));
  CHECK(std::all_of(rows.begin(), rows.end(), [](float value) { return std::abs(value) < 1e4; }));
  CHECK(extract_features(settings, silence(0.02)).rows() == 0);
}

TEST_CASE("a wrong front end setting is named") {
  FrontEnd settings;
  settings.high_hz = 9000;
  CHECK(mentions(message_of([&] { FrameRoutine({settings}); }), "high_hz"));
  CHECK(telephone_bands(FrontEnd()) == 46);
}

TEST_CASE("deltas are the slope of a line, and means are removed") {
  Matrix line{{0}, {2}, {4}, {6}, {8}};
  CHECK(largest_difference(deltas(line), Matrix{{1}, {1.6F}, {2}, {1.6F}, {1}}) < 1e-6);
  subtract_mean(line);
  CHECK(largest_difference(line, Matrix{{-4}, {-2}, {0}, {2}, {4}}) == 0);
  standardise(line);
  CHECK(line[4][0] == Approx(4 / std::sqrt(10.0)).margin(1e-4));
}

TEST_CASE("speech detection does not depend on the level") {
  const Audio& audio = reader()[0];
  const std::size_t frames = speech_of(audio).frames.rows();
  CHECK(frames > 450);
  CHECK(frames < 690);
  for (const float gain : {0x1p-16F, 0x1p15F, 0x1p31F})
    CHECK(speech_of(scaled(audio, gain)).frames.rows() == frames);
}

TEST_CASE("silence around speech changes little of what is kept") {
  const auto frames = static_cast<double>(speech_of(reader()[0]).frames.rows());
  for (const Audio& padding : {silence(20), white_noise(20, 1e-3)}) {
    CHECK(static_cast<double>(speech_of(joined({padding, reader()[0], padding})).frames.rows()) ==
          Approx(frames).epsilon(0.05));
  }
}

TEST_CASE("tones, hum and noise are not speech") {
  Random random(1);
  const auto gated = [](double t) { return std::fmod(t, 0.6) < 0.3 ? 1.0 : 0.0; };
  const std::vector<std::function<double(double)>> waves = {
      [](double) { return 0; },
      [](double) { return 0.5; },
      [&](double) { return random.uniform(-1, 1); },
      [&](double t) { return gated(t) * random.uniform(-1, 1) + 1e-3 * random.uniform(-1, 1); },
      [](double t) { return std::fmod(50 * t, 1) - 0.5; },
      [](double t) { return std::fmod(60 * t, 1) - 0.5; },
      [](double t) { return sine(350, t) + sine(440, t); },
      [&](double t) { return gated(t) * sine(1000, t); },
      [&](double t) { return gated(t) * sine(1000, t) + 1e-2 * random.uniform(-1, 1); },
      [&](double t) { return gated(t) * (sine(480, t) + sine(620, t)); },
      [&](double t) { return sine(300 * (1 + std::fmod(std::floor(4 * t) * 5, 7)), t); },
      [&](double t) { return sine(200 + 150 * t, t); },
  };
  for (std::size_t i = 0; i < waves.size(); ++i) {
    CAPTURE(i);
    CHECK(speech_of(sound(10, waves[i])).frames.rows() < 10);
  }
}

TEST_CASE("what is kept does not depend on the chunks, or on looking early") {
  const Audio audio = joined({reader()[0], silence(3), reader()[1]});
  const AnalyserOptions options{GENERATE(true, false), GENERATE(as<std::size_t>(), 500, 3000), 0};
  Analyser analyser(routine(), options);
  analyser.feed(reader()[2]);
  analyser.reset();
  in_chunks(audio, 5000, 3, [&](const AudioView& chunk) {
    analyser.feed(chunk);
    if (chunk.frames % 2 == 0) analyser.speech();
  });
  analyser.finish();
  CHECK(largest_difference(analyser.speech().frames, speech_of(audio, options).frames) == 0);
}

TEST_CASE("telephone speech is told from wideband speech, even when upsampled") {
  for (const std::vector<Audio>* person : {&reader(), &card_player()}) {
    Audio audio = (*person)[4];
    CHECK_FALSE(narrow(speech_of(audio)));
    telephone(audio, true);
    CHECK(narrow(speech_of(audio)));
    CHECK(narrow(speech_of(to_mono(audio, 48000))));
  }
}
