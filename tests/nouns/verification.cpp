#include <clocale>

#include "nouns/nouns.hpp"
#include "sayso/audio/converter.hpp"

namespace {

Audio interleaved(const std::vector<Audio>& channels) {
  Audio all{{}, channels[0].rate, static_cast<int>(channels.size())};
  for (std::size_t t = 0; t < channels[0].frames(); ++t) {
    for (const Audio& channel : channels) all.samples.push_back(channel.samples[t]);
  }
  return all;
}

}  // namespace

TEST_CASE("the owner is accepted and a stranger is not, by every method") {
  for (const std::string& method : small().methods()) {
    CAPTURE(method);
    CHECK(verdict(verify(alice(), test_clip(kAlice), {0.05, method})) == "accept/above_threshold");
    CHECK(verify(alice(), test_clip(kStranger), {0.05, method}).decision == Decision::reject);
  }
}

TEST_CASE("a lower false-accept rate raises the threshold and leaves the score") {
  Utterance clip(small(), test_clip(kAlice));
  Result before = clip.verify(alice(), {0.5, ""});
  for (const double far : {0.1, 1e-2, 1e-4, 1e-9}) {
    const Result result = clip.verify(alice(), {far, ""});
    CHECK(result.threshold > before.threshold);
    CHECK(result.score == before.score);
    CHECK(result.accepted() == (result.score >= result.threshold));
    before = result;
  }
}

TEST_CASE("a wrong rate, method or scorer is an error even without speech") {
  Utterance stream(small());
  for (const double far : {0.0, -0.01, 1.0, 1e-10, double{NAN}, double{INFINITY}})
    CHECK(status_of([&] { stream.verify(alice(), {far, ""}); }) == "invalid_argument");
  CHECK(status_of([&] { stream.verify(alice(), {0.01, "best"}); }) == "unknown_name");
  CHECK(mentions(message_of([&] { stream.verify(alice(), {0.01, "best"}); }), "hybrid"));
  CHECK(status_of([&] { stream.scorer_score(alice(), "best"); }) == "unknown_name");
}

TEST_CASE("every scorer finds the owner nearer than a stranger") {
  Utterance owner(small(), test_clip(kAlice)), stranger(small(), test_clip(kStranger));
  for (const std::string& scorer : small().scorers()) {
    CHECK(owner.scorer_score(alice(), scorer) > stranger.scorer_score(alice(), scorer));
    CHECK(Utterance(small()).scorer_score(alice(), scorer) == -INFINITY);
  }
}

TEST_CASE("silence, noise, a tone, a blip and a word are not enough speech") {
  const AudioView speech = reader()[3];
  const Audio quiet = silence(5), noise = white_noise(5, 0.3),
              tone = sound(5, [](double t) { return sine(440, t); });
  for (const AudioView& audio :
       std::vector<AudioView>{quiet, noise, tone, speech.slice(0, 0), speech.slice(16000, 1),
                              speech.slice(16000, 80)}) {
    CAPTURE(audio.frames);
    const Result result = verify(reader_voiceprint(), audio, {0.5, ""});
    CHECK(verdict(result) == "insufficient/no_speech");
    CHECK(result.score == -INFINITY);
  }
  const Result word = verify(reader_voiceprint(), speech.slice(16000, 9000), {0.5, ""});
  CHECK(verdict(word) == "insufficient/too_little_speech");
  CHECK(word.score == -INFINITY);
  CHECK(word.speech_seconds == Approx(0.45).margin(0.2));
}

// Of impostors' raw scores under the built-in Model.
constexpr float kTenthOfASpread = 0.19F;

TEST_CASE("a clip that is nine tenths silence scores as its speech does") {
  const Result plain = verify(reader_voiceprint(), reader()[3]);
  for (const Audio& pause : {silence(27), white_noise(27, 3e-4)}) {
    const Result padded = verify(reader_voiceprint(), joined({pause, reader()[3], pause}));
    CHECK(padded.raw_score == Approx(plain.raw_score).margin(kTenthOfASpread));
    CHECK(padded.speech_seconds == Approx(plain.speech_seconds).margin(0.4));
  }
}

TEST_CASE("the level, the rate and the sample type hardly change the score") {
  const Audio& clip = reader()[3];
  const auto score = [](const AudioView& audio) {
    return verify(reader_voiceprint(), audio).raw_score;
  };
  const float plain = score(clip);
  for (const float gain : {1e-3F, 32768.0F, 2e9F, -1.0F})
    CHECK(score(scaled(clip, gain)) == Approx(plain).margin(kTenthOfASpread / 10));
  for (const int rate : {22050, 44100, 47999, 192000})
    CHECK(score(to_mono(clip, rate)) == Approx(plain).margin(kTenthOfASpread / 2));
  const Audio loud = scaled(clip, 32768);
  const std::vector<std::int16_t> integers(loud.samples.begin(), loud.samples.end());
  CHECK(score({integers.data(), integers.size(), 16000}) == plain);
}

TEST_CASE("telephone speech on either side is compared in the telephone band") {
  const Audio call = to_mono(test_clip(kAlice), 8000);
  const Voiceprint by_phone = enroll({to_mono(voice(kAlice, 12), 8000)}, small());
  CHECK_FALSE(verify(alice(), test_clip(kAlice)).narrowband);
  for (const Result& result : {verify(alice(), call), verify(by_phone, test_clip(kAlice))}) {
    CHECK(result.narrowband);
    CHECK(result.accepted());
  }
}

TEST_CASE("channels are mixed without cancelling, and one can be chosen") {
  const Audio own = test_clip(kAlice), other = test_clip(kStranger);
  const Result mono = verify(alice(), own);
  std::vector<Audio> array(kMaxChannels, silence(4));
  array[40] = own;
  for (const Audio& audio : {interleaved({own, scaled(own, -1)}), interleaved(array)})
    CHECK(verify(alice(), audio).score == Approx(mono.score).epsilon(0.02));

  const Audio call = interleaved({other, own});
  AudioView party = call;
  party.channel = 2;
  CHECK(exactly(verify(alice(), party)) == exactly(mono));
  party.channel = 1;
  CHECK(verify(alice(), party).decision == Decision::reject);
  party.channel = 3;
  CHECK(status_of([&] { verify(alice(), party); }) == "invalid_argument");
}

TEST_CASE("two clips are compared directly, in either order") {
  const Audio a = voice(kAlice, 6, 1), b = test_clip(kAlice);
  CHECK(compare(a, b, {}, small()).accepted());
  CHECK(exactly(compare(a, b, {}, small())) == exactly(compare(b, a, {}, small())));
  CHECK(compare(a, test_clip(kStranger), {}, small()).decision == Decision::reject);
  CHECK(verdict(compare(a, silence(9), {}, small())) == "insufficient/no_speech");
  CHECK(verdict(compare(silence(1), silence(1), {}, small())) == "insufficient/no_speech");
  Utterance of_another_model(Model::built_in(), b);
  CHECK(status_of([&] { Utterance(small(), a).compare(of_another_model); }) == "model_mismatch");
}

TEST_CASE("a voiceprint of another Model is refused, not scored") {
  Utterance clip(small(), test_clip(kAlice));
  CHECK(status_of([&] { clip.verify(reader_voiceprint()); }) == "model_mismatch");
  CHECK(status_of([&] { Gallery(small()).add("reader", reader_voiceprint()); }) ==
        "model_mismatch");
  CHECK(status_of([&] { Gallery().identify(clip); }) == "model_mismatch");
}

TEST_CASE("the host's locale changes no byte and no score") {
  const auto outcome = [] {
    const Bytes stored = small().save();
    const Model model = Model::load(stored.data(), stored.size());
    const Voiceprint voiceprint = voiceprint_of(kAlice, model);
    return std::tuple(voiceprint.save(), model.describe() + voiceprint.describe(),
                      verify(voiceprint, test_clip(kAlice)).score);
  };
  const auto expected = outcome();
  if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) {
    WARN("there is no de_DE.UTF-8 locale");
    return;
  }
  const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
  CHECK((outcome() == expected));
  std::locale::global(before);
}
