// The papers' recipes, trained on synthetic voices, through each of the three interfaces.
#include <algorithm>

#include "cli/table.hpp"
#include "io/recordings.hpp"
#include "model_data.hpp"
#include "sayso.h"
#include "sayso/audio/converter.hpp"
#include "sayso/fusion/calibration.hpp"
#include "support/models.hpp"
#include "support/signals.hpp"

using namespace sayso;

namespace {

using Names = std::vector<std::string>;

Model trained(const std::string& recipe, const Names& settings = {}) {
  TrainingOptions options;
  options.recipe = recipe;
  options.settings = settings;
  return train(models::background(8), options);
}

const Model& hybrid_vq() {
  static const Model model = trained("hybrid-vq");
  return model;
}

const Model& conformity() {
  static const Model model = trained("conformity");
  return model;
}

float score(const Voiceprint& voiceprint, const Audio& audio, const std::string& method) {
  return verify(voiceprint, audio, {0.01, method}).raw_score;
}

double score_in_c(const Audio& audio, const std::string& method) {
  sayso_model* model = nullptr;
  sayso_voiceprint* voiceprint = nullptr;
  const sayso_audio clip = SAYSO_AUDIO_F32(audio.samples.data(), audio.frames(), audio.rate, 1);
  sayso_options options = SAYSO_OPTIONS_INIT;
  options.method = method.c_str();
  sayso_result result = SAYSO_RESULT_INIT;
  CHECK(sayso_model_load_file("model.sayso", &model) == SAYSO_OK);
  CHECK(sayso_voiceprint_load_file(model, "client.vp", &voiceprint) == SAYSO_OK);
  CHECK(sayso_voiceprint_verify(voiceprint, &clip, &options, &result) == SAYSO_OK);
  sayso_voiceprint_free(voiceprint);
  sayso_model_free(model);
  return result.raw_score;
}

cli::Table command_line_scores(const std::string& method) {
  const std::string command = "\"" SAYSO_PROGRAM "\" score enroll.tsv trials.tsv --raw" +
                              (" --model model.sayso --method " + method + " > scores.tsv");
  REQUIRE(std::system(command.c_str()) == 0);
  return {"scores.tsv", {"score"}, {"label"}};
}

std::string float_wav(const Audio& audio) {
  const auto* bytes = reinterpret_cast<const char*>(audio.samples.data());
  return recordings::wav({bytes, audio.samples.size() * sizeof(float)}, audio.rate, 1, 32);
}

void check_interfaces(const Model& model, const Names& methods) {
  const recordings::Studio studio;
  // Part of the enrollment is the only test that the published gate is sure to pass.
  const Audio speech = signals::voice(1, 12),
              test = to_mono(AudioView(speech).slice(0, 160000), 16000);
  const Voiceprint voiceprint = models::voiceprint_of(1, model);
  model.save_file("model.sayso");
  voiceprint.save_file("client.vp");
  studio.write("client.wav", float_wav(speech));
  studio.write("test.wav", float_wav(test));
  studio.write("enroll.tsv", "voiceprint\tpath\nclient\tclient.wav\n");
  studio.write("trials.tsv", "voiceprint\tpath\nclient\ttest.wav\n");
  for (const std::string& method : methods) {
    CAPTURE(method);
    const float expected = score(voiceprint, test, method);
    CHECK(expected > score(voiceprint, signals::voice(2, 10), method));
    CHECK(score_in_c(test, method) == expected);
    cli::Table scores = command_line_scores(method);
    REQUIRE(scores.next());
    CHECK(static_cast<float>(scores.number(0)) == expected);
  }
}

}  // namespace

TEST_CASE("the first paper's methods score alike in C++, in C and on the command line") {
  check_interfaces(hybrid_vq(), {"default", "raw", "cohort-mean", "cohort-min", "hybrid-mean",
                                 "hybrid-min", "hybrid-mean-cv", "hybrid-min-cv"});
}

TEST_CASE("the second paper's methods score alike in C++, in C and on the command line") {
  check_interfaces(conformity(),
                   {"default", "mean-de", "mean-dw", "mean-dm", "vq-de", "vq-dw", "delta-vq-de",
                    "conformity-de", "conformity-dw", "conformity-dm", "conformity-dm-shrunk",
                    "conformity-dw+vq-dw", "mean-dw+delta-vq-de"});
}

TEST_CASE("any two of the second paper's methods make a pair, which is their weighted sum") {
  const Voiceprint voiceprint = models::voiceprint_of(1, conformity());
  std::vector<Utterance> tests;
  for (const std::uint64_t speaker : {1, 2, 3}) {
    tests.emplace_back(conformity(), signals::voice(speaker, 4, 1));
  }
  for (const std::string& a : conformity().scorers()) {
    for (const std::string& b : conformity().scorers()) {
      if (a == b) continue;
      CAPTURE(a, b);
      std::vector<double> x, y, sum;
      for (Utterance& test : tests) {
        x.push_back(test.scorer_score(voiceprint, a));
        y.push_back(test.scorer_score(voiceprint, b));
        sum.push_back(test.verify(voiceprint, {0.01, a + "+" + b}).raw_score);
      }
      // Two trials give the weights, which must then explain the third.
      const double determinant = x[0] * y[1] - x[1] * y[0];
      const double of_a = (sum[0] * y[1] - sum[1] * y[0]) / determinant,
                   of_b = (x[0] * sum[1] - x[1] * sum[0]) / determinant;
      CHECK(std::min(of_a, of_b) > 0);
      CHECK(sum[2] == Approx(of_a * x[2] + of_b * y[2]).epsilon(1e-3));
    }
  }
}

TEST_CASE("a background speaker is kept out of their own cohort of five") {
  const auto cohort_of = [](const std::string& identity) {
    Enrollment enrollment(hybrid_vq(), {false, identity});
    enrollment.add(signals::voice(100, 12, 5));
    return enrollment.finish().cohort();
  };
  CHECK(cohort_of("").at(0) == "voice-100");
  const Names cohort = cohort_of("voice-100");
  CHECK(cohort.size() == 5);
  CHECK(std::count(cohort.begin(), cohort.end(), "voice-100") == 0);
}

TEST_CASE(
    "the command line marks the trials of a client's cohort, for the evaluation to leave out") {
  const recordings::Studio studio;
  const Names cohort = models::voiceprint_of(1, hybrid_vq()).cohort();
  hybrid_vq().save_file("model.sayso");
  studio.write("client.wav", float_wav(signals::voice(1, 12)));
  studio.write("enroll.tsv", "voiceprint\tpath\nclient\tclient.wav\n");
  std::string trials = "voiceprint\tpath\tlabel\tspeaker\n";
  for (const Recording& other : models::background(8)) {
    trials += "client\ttone.wav\tnontarget\t" + other.speaker + "\n";
  }
  studio.write("trials.tsv", trials);
  cli::Table scores = command_line_scores("raw");
  for (const Recording& other : models::background(8)) {
    REQUIRE(scores.next());
    const bool member = std::count(cohort.begin(), cohort.end(), other.speaker) != 0;
    CHECK(scores[1] == (member ? "cohort" : "nontarget"));
  }
}

TEST_CASE("the rate, K, the cohort's size and the codebook's size are settings") {
  const Model model =
      trained("hybrid-vq", {"front_ends.cepstra.rate_hz=20000", "front_ends.cepstra.high_hz=9000",
                            "methods.hybrid-min.gate.k=1000", "scorers.vq.cohort.size=3",
                            "scorers.vq.codewords=16"});
  const Voiceprint voiceprint = models::voiceprint_of(1, model);
  CHECK(model.data().routine.framing().rate_hz == 20000);
  CHECK(voiceprint.cohort().size() == 3);
  CHECK(3 * voiceprint.save().size() < models::voiceprint_of(1, hybrid_vq()).save().size());
  const Audio impostor = signals::voice(2, 2);
  CHECK(verify(voiceprint, impostor, {0.01, "hybrid-mean"}).reason == Reason::gate);
  CHECK(score(voiceprint, impostor, "hybrid-min") == score(voiceprint, impostor, "cohort-min"));
}

TEST_CASE("new speech of the client fails the published gate, and passes the cross-validated one") {
  const Voiceprint voiceprint = models::voiceprint_of(1, hybrid_vq());
  const Audio later = signals::voice(1, 4, 1);
  CHECK(verify(voiceprint, later, {0.01, "hybrid-min"}).reason == Reason::gate);
  CHECK(score(voiceprint, later, "hybrid-min-cv") == score(voiceprint, later, "cohort-min"));
}

// VQ on the cepstral slope is such a method on real speech.
TEST_CASE("a method that is worse than chance keeps its scores in order, and claims nothing") {
  CalibrationData data{{}, {}, {100}};
  for (const float noise : signals::normal_matrix(200, 1, 1)) {
    data.targets.push_back({noise - 11, {3, 10}});
    data.impostors.push_back({noise - 10, {3, 10}});
  }
  const Calibration calibration = calibrate(data, GENERATE(false, true));
  const float low = calibration.log_likelihood_ratio(-12, {3, 10}),
              high = calibration.log_likelihood_ratio(-8, {3, 10});
  CHECK(low < high);
  CHECK(std::max(-low, high) < 0.1);
}

TEST_CASE("Conformity identifies") {
  Gallery gallery(conformity());
  for (std::uint64_t speaker = 1; speaker <= 4; ++speaker) {
    gallery.add(std::to_string(speaker), models::voiceprint_of(speaker, conformity()));
  }
  SearchOptions options;
  options.method = "conformity-de";
  for (std::uint64_t speaker = 1; speaker <= 4; ++speaker) {
    CHECK(gallery.identify(signals::voice(speaker, 8, 1), options).candidates.at(0).name ==
          std::to_string(speaker));
  }
}
