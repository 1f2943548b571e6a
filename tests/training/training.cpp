#include <map>

#include "sayso/audio/converter.hpp"
#include "support/catch.hpp"
#include "support/models.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace models;

namespace {

// Synthesised once, since that takes longer than the training.
std::vector<Recording> held(std::vector<Recording> recordings, int rate = 16000) {
  for (Recording& recording : recordings)
    recording.load = [audio = to_mono(recording.load(), rate)] { return audio; };
  return recordings;
}

const std::vector<Recording>& corpus() {
  static const std::vector<Recording> recordings = held(background(12));
  return recordings;
}

TrainingOptions small_recipe(std::vector<std::string> settings = {}, std::size_t threads = 1) {
  TrainingOptions options;
  options.recipe = kSmallRecipe;
  options.settings = std::move(settings);
  options.threads = threads;
  return options;
}

}  // namespace

TEST_CASE("a Model is the same to the byte on any number of threads", "[threads]") {
  const std::vector<std::string> augmented = {"training.augmented_copies=1"};
  const Bytes alone = train(corpus(), small_recipe(augmented)).save();
  CHECK((train(corpus(), small_recipe(augmented, 5)).save() == alone));
}

TEST_CASE("another seed gives another Model", "[slow]") {
  CHECK(train(corpus(), small_recipe({"training.seed=2"})).fingerprint() !=
        train(corpus(), small_recipe()).fingerprint());
}

TEST_CASE("every built-in recipe trains a Model that prefers the owner to a stranger", "[slow]") {
  TrainingOptions options;
  options.recipe = GENERATE("default", "hybrid-vq", "conformity");
  CAPTURE(options.recipe);
  const Voiceprint alice = voiceprint_of(kAlice, train(corpus(), options));
  CHECK(verify(alice, test_clip(kAlice)).score > verify(alice, test_clip(kStranger)).score);
}

TEST_CASE("progress reaches the end of each stage, and can cancel", "[threads]") {
  TrainingOptions options = small_recipe({}, 3);
  std::map<std::string, std::size_t> left;
  options.progress = [&](const char* stage, std::size_t done, std::size_t total) {
    left[stage] = total - done;
  };
  train(corpus(), options);
  CHECK(left.size() >= 3);
  for (const auto& stage : left) CHECK(stage.second == 0);

  options.progress = [](const char*, std::size_t, std::size_t) { throw std::domain_error("stop"); };
  CHECK_THROWS_AS(train(corpus(), options), std::domain_error);
}

TEST_CASE("a corpus that cannot make a Model is refused, with the cause") {
  std::vector<Recording> eight(corpus().begin(), corpus().begin() + 16);
  eight[0].load = [] { return Audio(); };
  CHECK_NOTHROW(train(eight, small_recipe()));
  eight[1].load = [] { return signals::silence(8); };
  CHECK(mentions(message_of([&] { train(eight, small_recipe()); }), "7 speakers"));
  CHECK(status_of([] { train({}, small_recipe()); }) == "too_little_speech");
  eight[1].load = nullptr;
  CHECK(status_of([&] { train(eight, small_recipe()); }) == "null_pointer");
  eight[0].speaker = "";
  CHECK(status_of([&] { train(eight, small_recipe()); }) == "invalid_argument");
  CHECK(status_of([] { train(corpus(), small_recipe({}, 0)); }) == "invalid_argument");
}

TEST_CASE("a corpus of telephone calls alone is told what to change") {
  const std::vector<Recording> calls = held(corpus(), 8000);
  CHECK(mentions(message_of([&] { train(calls, small_recipe()); }), "speech.telephone=false"));
  const Model model = train(calls, small_recipe({"speech.telephone=false"}));
  const Voiceprint alice = enroll({to_mono(signals::voice(kAlice, 12), 8000)}, model);
  CHECK(verify(alice, to_mono(test_clip(kAlice), 8000)).score >
        verify(alice, to_mono(test_clip(kStranger), 8000)).score);
}

TEST_CASE("voiceprints and galleries keep working under an adapted Model") {
  const int rate = GENERATE(16000, 8000);
  const Model adapted = adapt(small(), held(background(12, 200), rate));
  CHECK(adapted.fingerprint() == small().fingerprint());
  CHECK(adapted.save().size() > small().save().size());

  const Bytes stored = fixture("version-1.vp"), gallery = fixture("version-1.gallery");
  const Voiceprint before = Voiceprint::load(stored.data(), stored.size(), small()),
                   after = Voiceprint::load(stored.data(), stored.size(), adapted);
  const Audio clip = to_mono(test_clip(kAlice), rate);
  CHECK(verify(after, clip).accepted());
  CHECK_FALSE(verify(after, to_mono(test_clip(kStranger), rate)).accepted());
  CHECK(verify(after, clip).score != verify(before, clip).score);
  CHECK(Utterance(adapted, clip).verify(before).score == verify(after, clip).score);
  CHECK(Gallery::load(gallery.data(), gallery.size(), adapted).identify(clip).candidates[0].name ==
        "voice-" + std::to_string(kAlice));
}
