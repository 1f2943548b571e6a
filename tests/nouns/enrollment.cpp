#include "json.hpp"
#include "nouns/nouns.hpp"
#include "sayso/audio/converter.hpp"

namespace {

Audio mixed(Audio audio, const Audio& other) {
  for (std::size_t i = 0; i < audio.samples.size(); ++i) audio.samples[i] += other.samples[i];
  return audio;
}

Audio clipped(Audio audio, float rail) {
  for (float& sample : audio.samples) sample = std::clamp(sample, -rail, rail);
  return audio;
}

Voiceprint updated(const Voiceprint& voiceprint, const Audio& speech) {
  Enrollment update(voiceprint);
  update.add(speech);
  return update.finish();
}

double updated_seconds(const Voiceprint& voiceprint) {
  return Json::parse(voiceprint.describe()).at("updated_seconds");
}

}  // namespace

TEST_CASE("progress follows the speech, up to 100%") {
  Enrollment enrollment(small());
  CHECK(enrollment.progress().percent == 0);
  CHECK(status_of([&] { enrollment.finish(); }) == "no_speech");

  const Progress begun = enrollment.add(joined({voice(kAlice, 4), silence(10)}));
  CHECK(begun.speech_seconds == Approx(3).margin(0.5));
  CHECK(begun.percent == static_cast<int>(5 * begun.speech_seconds));
  CHECK_FALSE(begun.ready);
  CHECK(status_of([&] { enrollment.finish(); }) == "too_little_speech");
  CHECK(mentions(message_of([&] { enrollment.finish(); }), "needs 5.0 s"));

  const Progress usable = enrollment.add(voice(kAlice, 6, 1));
  CHECK(usable.ready);
  CHECK(usable.percent < 100);
  CHECK(enrollment.finish().speech_seconds() == Approx(usable.speech_seconds));
  CHECK(enrollment.add(voice(kAlice, 20, 2)).percent == 100);
}

TEST_CASE("a refused clip has its own status, and leaves the enrollment as it was") {
  const Audio taken = voice(kAlice, 10), next = voice(kAlice, 8, 1);
  Audio not_numbers = next;
  not_numbers.samples[99999] = NAN;
  const std::vector<std::pair<std::string, Audio>> refusals = {
      {"no_speech", silence(5)},
      {"no_speech", white_noise(5, 0.1)},
      {"invalid_audio", not_numbers},
      {"clipped", clipped(next, 0.01F)},
      {"too_noisy", mixed(next, white_noise(8, 0.02))},
      {"duplicate_audio", taken},
      {"duplicate_audio", scaled(to_mono(AudioView(taken).slice(32000, 80000), 44100), 0.3F)},
      {"second_speaker", voice(kCarol, 8)},
      {"second_speaker", joined({voice(kAlice, 10, 2), voice(kCarol, 10)})}};
  Enrollment enrollment(small());
  const float seconds = enrollment.add(taken).speech_seconds;
  for (const auto& refusal : refusals) {
    CHECK(status_of([&] { enrollment.add(refusal.second); }) == refusal.first);
    REQUIRE(enrollment.progress().speech_seconds == seconds);
  }
  enrollment.add(next);
  CHECK((enrollment.finish().save() == enroll({taken, next}, small()).save()));
}

TEST_CASE("a second speaker is found inside the very first clip") {
  const Audio dialogue = joined({voice(kAlice, 10), voice(kCarol, 5), voice(kAlice, 5, 1)});
  CHECK(status_of([&] { enroll({dialogue}, small()); }) == "second_speaker");
}

TEST_CASE("an unchecked enrollment takes any speech, but not silence") {
  Enrollment enrollment(small(), {false, ""});
  const float once = enrollment.add(voice(kAlice, 6)).speech_seconds;
  CHECK(enrollment.add(voice(kAlice, 6)).speech_seconds == Approx(2 * once));
  CHECK_NOTHROW(enrollment.add(clipped(voice(kCarol, 6), 0.01F)));
  CHECK(status_of([&] { enrollment.add(silence(6)); }) == "no_speech");
}

TEST_CASE("a real speaker's clips pass the checks, and a refusal says which clip") {
  CHECK(enroll({reader().begin(), reader().end()}).speech_seconds() > 18);
  CHECK(mentions(message_of([] { enroll({reader()[0], reader()[0]}); }), "clip 2: "));
}

TEST_CASE("a clip gives the same voiceprint in chunks, and a discarded one leaves no trace") {
  const Audio clip = to_mono(voice(kAlice, 9), 44100);
  Enrollment enrollment(small());
  enrollment.feed(clipped(voice(kCarol, 3), 0.01F));
  enrollment.discard_clip();
  in_chunks(clip, 3000, 1, [&](const AudioView& chunk) { enrollment.feed(chunk); });
  CHECK(enrollment.progress().speech_seconds == 0);
  CHECK(mentions(message_of([&] { enrollment.finish(); }), "not ended"));
  enrollment.end_clip();
  CHECK((enrollment.finish().save() == enroll({clip}, small()).save()));
}

TEST_CASE("single words add up to a voiceprint") {
  Enrollment enrollment(small(), {false, ""});
  for (std::uint64_t word = 0; word < 14; ++word) enrollment.add(voice(kAlice, 0.9, 20 + word));
  CHECK(verify(enrollment.finish(), test_clip(kAlice)).accepted());
}

TEST_CASE("a voiceprint is of at most 300 s, and no larger for it", "[slow]") {
  Enrollment enrollment(small(), {false, ""});
  const Audio clip = voice(kAlice, 50);
  for (int i = 0; i < 3; ++i) enrollment.add(joined({clip, clip, clip, clip, clip}));
  CHECK(enrollment.finish().speech_seconds() == Approx(300));
  CHECK(enrollment.finish().save().size() == alice().save().size());
}

TEST_CASE("a background speaker is kept out of their own cohort") {
  const std::string member = alice().cohort().at(0);
  const auto in_own_cohort = [&](const std::string& identity) {
    Enrollment enrollment(small(), {true, identity});
    enrollment.add(voice(kAlice, 12));
    const std::vector<std::string> cohort = enrollment.finish().cohort();
    return std::count(cohort.begin(), cohort.end(), member) != 0;
  };
  CHECK(in_own_cohort(""));
  CHECK_FALSE(in_own_cohort(member));
}

TEST_CASE("an update gives a new voiceprint that is nearer the new speech") {
  const Bytes before = alice().save();
  const Audio speech = voice(kAlice, 5, 1);
  const Voiceprint after = updated(Voiceprint::load(before.data(), before.size(), small()), speech);
  Utterance heard(small(), speech);
  CHECK(heard.scorer_score(after, "super") > heard.scorer_score(alice(), "super"));
  CHECK(updated_seconds(after) == Approx(heard.verify(after).speech_seconds));
  CHECK(after.speech_seconds() == Approx(alice().speech_seconds() + updated_seconds(after)));
  CHECK(verify(after, test_clip(kAlice)).accepted());
  CHECK_FALSE(verify(after, test_clip(kStranger)).accepted());
}

TEST_CASE("an update takes neither a stranger, nor a word, nor nothing") {
  Enrollment update(alice());
  CHECK(status_of([&] { update.add(voice(kStranger, 8)); }) == "update_refused");
  const Audio mostly_alice = joined({voice(kAlice, 40, 1), voice(kStranger, 5)});
  CHECK(status_of([&] { update.add(mostly_alice); }) != "ok");
  CHECK(status_of([&] { update.add(voice(kAlice, 0.9, 1)); }) == "too_little_speech");
  CHECK(status_of([&] { update.finish(); }) == "no_speech");
}

TEST_CASE("one update weighs half of the original at most, and all together as much") {
  const double original = alice().speech_seconds();
  Voiceprint voiceprint = updated(alice(), voice(kAlice, 20, 1));
  CHECK(updated_seconds(voiceprint) == Approx(original / 2));
  for (std::uint64_t take = 2; take < 6; ++take)
    voiceprint = updated(voiceprint, voice(kAlice, 20, take));
  CHECK(updated_seconds(voiceprint) == Approx(original));
}

TEST_CASE("updates are held against the original, so they cannot walk a voiceprint away",
          "[slow]") {
  // The voice drifts by playing it ever faster.
  const auto drifted = [](int step) {
    Audio speech = voice(kAlice, 8, 30 + step);
    speech.rate += 80 * step;
    return speech;
  };
  Voiceprint walked = alice();
  int refused = 0, refused_logins = 0;
  for (int step = 0; step < 24; ++step) {
    const Audio speech = drifted(step);
    const std::string status = status_of([&] { walked = updated(walked, speech); });
    CHECK(status == status_of([&] { updated(alice(), speech); }));
    if (status != "update_refused") continue;
    ++refused;
    refused_logins += verify(alice(), speech).accepted() ? 0 : 1;
  }
  CHECK(refused > 0);
  CHECK(refused < 24);
  CHECK(refused_logins < refused);
}
