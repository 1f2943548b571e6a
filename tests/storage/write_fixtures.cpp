// Run by name: `test_storage "write the fixtures"`. Those of a released format version are never
// written again, since they are what proves that users' files still load and score the same.
#include <fstream>

#include "storage/container.hpp"
#include "support/catch.hpp"
#include "support/models.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace models;

TEST_CASE("write the fixtures", "[.]") {
  const std::string stem = SAYSO_TESTS_DIR "/fixtures/version-" + std::to_string(kFormatVersion);
  TrainingOptions options;
  options.recipe = kSmallRecipe;
  const Model model = train(background(), options);
  model.save_file(stem + ".sayso", Overwrite::yes);

  Gallery gallery(model);
  for (const std::uint64_t speaker : {kAlice, kBob, kCarol})
    gallery.add("voice-" + std::to_string(speaker), voiceprint_of(speaker, model));
  gallery.save_file(stem + ".gallery", Overwrite::yes);

  // An updated voiceprint has every tensor that the format knows.
  Enrollment update(voiceprint_of(kAlice, model));
  update.add(signals::voice(kAlice, 8, 1));
  const Voiceprint voiceprint = update.finish();
  voiceprint.save_file(stem + ".vp", Overwrite::yes);

  std::ofstream scores(stem + ".tsv");
  scores << "voice\tmethod\tdecision\tscore\traw_score\n";
  for (const std::uint64_t speaker : {kAlice, kBob, kStranger}) {
    Utterance utterance(model, test_clip(speaker));
    for (const std::string& method : model.methods()) {
      const Result result = utterance.verify(voiceprint, {0.01, method});
      scores << speaker << '\t' << method << '\t' << decision_name(result.decision) << '\t'
             << result.score << '\t' << result.raw_score << '\n';
    }
  }
  REQUIRE(scores.flush());
}
