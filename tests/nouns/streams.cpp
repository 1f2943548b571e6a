#include "nouns/nouns.hpp"
#include "sayso/audio/converter.hpp"

TEST_CASE("the final result depends neither on the chunks nor on the asking") {
  const bool real = GENERATE(false, true);
  const int rate = GENERATE(16000, 44100, 11026);
  const Voiceprint& voiceprint = real ? reader_voiceprint() : alice();
  const Audio audio =
      to_mono(real ? joined({reader()[3], reader()[4]}) : voice(kAlice, 9, 3), rate);
  const std::string whole = exactly(verify(voiceprint, audio));
  Utterance stream(voiceprint.model());
  for (const std::size_t longest : {7, 700, 30000}) {
    CAPTURE(real, rate, longest);
    stream.reset();
    Random random(longest);
    in_chunks(audio, longest, rate, [&](const AudioView& chunk) {
      stream.feed(chunk);
      if (random.below(5000) < chunk.frames) stream.verify(voiceprint);
    });
    stream.finish();
    CHECK(exactly(stream.verify(voiceprint)) == whole);
  }
}

TEST_CASE("a stream may change its rate and channels") {
  const Audio audio = voice(kAlice, 8, 3);
  Audio stereo{{}, 48000, 2};
  for (const float sample : to_mono(AudioView(audio).slice(64000, 64000), 48000).samples)
    stereo.samples.insert(stereo.samples.end(), 2, sample);
  Utterance stream(small());
  stream.feed(AudioView(audio).slice(0, 64000));
  stream.feed(stereo);
  stream.finish();
  const Result plain = verify(alice(), audio), changed = stream.verify(alice());
  CHECK(changed.speech_seconds == Approx(plain.speech_seconds).margin(0.1));
  CHECK(changed.score == Approx(plain.score).epsilon(0.1));
}

TEST_CASE("the owner is accepted early, and an impostor is rejected early") {
  Utterance stream(small());
  const std::vector<Result> owner = poll(stream, voice(kAlice, 8, 3));
  CHECK(verdict(owner.front()) == "insufficient/no_speech");
  CHECK(verdict(owner[8]) == "insufficient/too_little_speech");
  CHECK(first(owner, Decision::accept) <= 3);
  CHECK(std::isnan(first(owner, Decision::reject)));
  CHECK_FALSE(owner.back().final);

  stream.reset();
  const std::vector<Result> impostor = poll(stream, voice(kStranger, 8, 3));
  CHECK(first(impostor, Decision::reject) <= 3);
  CHECK(std::isnan(first(impostor, Decision::accept)));
}

TEST_CASE("an early accept needs more evidence than a final one") {
  Utterance stream(small());
  stream.feed(test_clip(kAlice));
  const Result early = stream.verify(alice());
  stream.finish();
  const Result last = stream.verify(alice());
  CHECK(last.final);
  CHECK(early.threshold > last.threshold + 1);
}

TEST_CASE("a score just short of the threshold is undecided until the end") {
  Utterance stream(small());
  stream.feed(test_clip(kAlice));
  const VerifyOptions out_of_reach{1e-9, "cheap"};
  CHECK(verdict(stream.verify(alice(), out_of_reach)) == "insufficient/undecided");
  stream.finish();
  CHECK(verdict(stream.verify(alice(), out_of_reach)) == "reject/below_threshold");
}

TEST_CASE("a reset forgets everything") {
  Utterance stream(small(), UtteranceOptions{6, GENERATE(0.0, 3.0)});
  const std::vector<Result> fresh = poll(stream, test_clip(kStranger));
  poll(stream, to_mono(voice(kAlice, 3), 44100));
  REQUIRE(stream.finished());
  stream.reset();
  CHECK(verdict(stream.verify(alice())) == "insufficient/no_speech");
  const std::vector<Result> again = poll(stream, test_clip(kStranger));
  for (std::size_t i = 0; i < fresh.size(); ++i) REQUIRE(exactly(again[i]) == exactly(fresh[i]));
}

TEST_CASE("nothing after the deadline counts") {
  const Audio audio = joined({voice(kStranger, 3), voice(kAlice, 9, 3)});
  Utterance stream(small(), UtteranceOptions{2.5, 0});
  in_chunks(audio, GENERATE(50, 100000), 1, [&](const AudioView& chunk) { stream.feed(chunk); });
  CHECK(stream.finished());
  CHECK(exactly(stream.verify(alice())) ==
        exactly(verify(alice(), AudioView(audio).slice(0, 40000))));
}

TEST_CASE("a stream finishes by itself once it has the most speech that the Model uses") {
  Utterance stream(small());
  stream.feed(voice(kStranger, 45));
  const Result result = stream.verify(alice());
  CHECK(result.final);
  CHECK(result.speech_seconds == Approx(30));
  stream.feed(voice(kAlice, 8));
  CHECK(exactly(stream.verify(alice())) == exactly(result));
}

TEST_CASE("a bad chunk changes nothing") {
  const Audio audio = test_clip(kAlice);
  Audio spoilt = voice(kStranger, 2);
  spoilt.samples.back() = GENERATE(NAN, INFINITY, 1e30F);
  Utterance stream(small());
  stream.feed(AudioView(audio).slice(0, 30001));
  CHECK(status_of([&] { stream.feed(spoilt); }) == "invalid_audio");
  CHECK(status_of([&] { stream.feed({audio.samples.data(), 100, 4000}); }) == "invalid_argument");
  stream.feed(AudioView(audio).slice(30001, audio.frames()));
  stream.finish();
  CHECK(exactly(stream.verify(alice())) == exactly(verify(alice(), audio)));
}

TEST_CASE("a sliding window notices a change of speaker, and the owner's return") {
  Utterance stream(small(), UtteranceOptions{0, 4});
  const std::vector<Result> results =
      poll(stream, joined({voice(kAlice, 40, 3), voice(kStranger, 8), voice(kAlice, 8, 4)}));
  CHECK(first(results, Decision::accept) <= 4);
  const double noticed = first(results, Decision::reject, 4);
  CHECK(noticed > 40);
  CHECK(noticed <= 44);
  const double back = first(results, Decision::accept, 44);
  CHECK(back > 48);
  CHECK(back <= 52);
  for (const Result& result : results) REQUIRE((result.speech_seconds <= 4 && !result.final));
}

TEST_CASE("doubt is a reject only once the window has filled") {
  const VerifyOptions unreachable{1e-9, ""};
  const Audio speech = reader()[3];
  Utterance stream(Model::built_in(), UtteranceOptions{0, 3});
  stream.feed(AudioView(speech).slice(0, 40000));
  CHECK(verdict(stream.verify(reader_voiceprint(), unreachable)) == "insufficient/undecided");
  stream.feed(AudioView(speech).slice(40000, 16000));
  CHECK(verdict(stream.verify(reader_voiceprint(), unreachable)) == "reject/below_threshold");
}

TEST_CASE("in a window, evidence expires with the audio's time") {
  const Audio pause = GENERATE(silence(20), white_noise(20, 1e-4));
  Utterance stream(small(), UtteranceOptions{0, 4});
  const std::vector<Result> results = poll(stream, joined({voice(kAlice, 6, 3), pause}));
  CHECK(results[59].accepted());
  CHECK(first(results, Decision::insufficient, 6) <= 10);
  CHECK(std::isnan(first(results, Decision::accept, 10)));
  CHECK(verdict(results.back()) == "insufficient/no_speech");
}

TEST_CASE("a window's result does not depend on the chunks") {
  const Audio audio = joined({voice(kStranger, 7), voice(kAlice, 5, 3)});
  Utterance whole(small(), UtteranceOptions{0, 6}), polled(small(), UtteranceOptions{0, 6});
  whole.feed(audio);
  CHECK(exactly(poll(polled, audio).back()) == exactly(whole.verify(alice())));
}

TEST_CASE("a deadline or window outside its range is refused") {
  for (const UtteranceOptions& options : std::vector<UtteranceOptions>{
           {-1, 0}, {NAN, 0}, {INFINITY, 0}, {0, 1}, {0, 61}, {0, -4}, {0, NAN}}) {
    CHECK(status_of([&] { Utterance(small(), options).reset(); }) == "invalid_argument");
  }
}
