#include "support/threads.hpp"

#include <atomic>

#include "nouns/nouns.hpp"
#include "sayso/audio/converter.hpp"
#include "support/folder.hpp"

TEST_CASE("many threads share a Model and a Voiceprint, and get the same result", "[threads]") {
  const bool real = GENERATE(true, false);
  const Audio speech = real ? reader()[0] : voice(kAlice, 8), clip = to_mono(speech, 32000);
  // Loaded anew, so that whatever is made on first use is made in the race.
  const Bytes stored = (real ? Model::built_in() : small()).save();
  const Model model = Model::load(stored.data(), stored.size());
  const Voiceprint shared = (real ? reader_voiceprint() : alice()).under(model);
  std::vector<std::string> outcomes(6);
  const auto outcome = [&] {
    Utterance utterance(model, clip);
    std::string text = enroll({speech}, model).describe() + shared.describe() + model.describe();
    for (const std::string& method : model.methods())
      text += exactly(utterance.verify(shared, {0.01, method}));
    return text;
  };
  in_threads(6, [&](int i) { outcomes[i] = outcome(); });
  CHECK(outcomes == std::vector(6, outcome()));
}

TEST_CASE("searches and saves go on while other threads change the gallery", "[threads]") {
  const Voiceprint bob = voiceprint_of(kBob), carol = voiceprint_of(kCarol);
  const Audio clip = test_clip(kAlice);
  Gallery gallery(small());
  gallery.add("first", bob);
  gallery.add("alice", alice());
  std::atomic<int> writers = 2, wrong = 0;
  in_threads(6, [&](int thread) {
    if (thread < 2) {
      for (int i = 0; i < 100; ++i) {
        const auto name = [&](int n) { return std::to_string(thread) + "/" + std::to_string(n); };
        gallery.add(name(i), bob);
        gallery.replace(name(i), carol);
        gallery.replace("alice", alice());
        if (i >= 4) gallery.remove(name(i - 4));
        if (i == 50 && thread == 0) gallery.remove("first");
      }
      --writers;
      return;
    }
    Utterance utterance(small(), clip);
    do {
      if (gallery.identify(utterance, {{}, 1, thread % 2 * 2U}).speaker != "alice") ++wrong;
      const Bytes bytes = gallery.save();
      if (thread == 5) Gallery::load(bytes.data(), bytes.size(), small()).get("alice");
    } while (writers > 0);
  });
  CHECK(wrong == 0);
  CHECK(gallery.size() == 9);
}

TEST_CASE("savers of one gallery file who retry on a conflict lose no member", "[threads]") {
  const Folder folder;
  const std::string path = folder / "staff.gallery";
  Gallery(alice().model()).save_file(path);
  in_threads(6, [&](int thread) {
    for (std::string status = "conflict"; status == "conflict";) {
      Gallery gallery = Gallery::load_file(path, small());
      gallery.add(std::to_string(thread), alice());
      status = status_of([&] { gallery.save_file(path); });
    }
  });
  CHECK(Gallery::load_file(path, small()).size() == 6);
}

TEST_CASE("everything works on a stack of 128 KiB") {
  const Folder folder;
  const Audio speech = to_mono(joined(reader()), 44100);
  std::vector<std::string> found;
  on_a_small_stack([&] {
    TrainingOptions options;
    options.recipe = kSmallRecipe;
    for (const Model& made : {Model::built_in(), train(background(8), options)}) {
      made.save_file(folder / "model", Overwrite::yes);
      const Model model = Model::load_file(folder / "model");
      Enrollment enrollment(model, {made.fingerprint() == Model::built_in().fingerprint(), ""});
      enrollment.add(speech);
      Gallery gallery(model);
      gallery.add("reader", enrollment.finish());
      gallery.save_file(folder / "gallery", Overwrite::yes);
      found.push_back(
          Gallery::load_file(folder / "gallery", model).identify(speech).candidates.at(0).name);
    }
  });
  CHECK(found == std::vector<std::string>(2, "reader"));
}
