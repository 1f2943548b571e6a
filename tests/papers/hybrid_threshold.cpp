#include "papers/hybrid_threshold.hpp"

#include <algorithm>
#include <thread>

#include "corpus/corpus.hpp"
#include "sayso/training/train.hpp"

namespace papers {
namespace {

constexpr std::uint32_t kClients = 24;
constexpr std::size_t kImpostors = 23;

using Clips = std::vector<corpus::Clip>;

// The paper takes its variances and its cohorts from the training utterances of its own database.
sayso::Model train_on(const Clips& clips) {
  std::vector<sayso::Recording> recordings;
  for (const corpus::Clip& clip : clips) {
    if (clip.session != "enroll") continue;
    recordings.push_back({clip.speaker, "", "", [&clip] { return clip.audio; }});
  }
  sayso::TrainingOptions options;
  options.recipe = "hybrid-vq";
  options.threads = std::max(1U, std::thread::hardware_concurrency());
  for (const std::string statistic : {"mean", "min"}) {
    const std::string method = "methods.hybrid-" + statistic + "-cv-fixed-k";
    options.settings.push_back(method + ".terms.vq=cohort-" + statistic);
    options.settings.push_back(method + R"(.gate={"smax": "cross-validated", "k": 1.1})");
  }
  return sayso::train(recordings, options);
}

sayso::Voiceprint enroll(const sayso::Model& model, const Clips& clips, const std::string& name) {
  sayso::Enrollment enrollment(model, {false, name});
  for (const corpus::Clip& clip : clips) {
    if (clip.speaker != name || clip.session != "enroll") continue;
    try {
      enrollment.add(clip.audio);
    } catch (const sayso::Error& error) {
      if (error.status() != sayso::Status::no_speech) throw;
    }
  }
  return enrollment.finish();
}

}  // namespace

HybridThresholdExperiment run_hybrid_threshold() {
  const Clips clips = corpus::read_clips("commands/speakers.tsv", [](auto&) { return true; });
  std::vector<std::string> names;
  for (const corpus::Clip& clip : clips) {
    if (names.empty() || names.back() != clip.speaker) names.push_back(clip.speaker);
  }
  const sayso::Model model = train_on(clips);

  std::vector<std::vector<Scores::Claim>> claims_of(names.size());
  for (std::uint32_t client = 0; client < kClients; ++client) {
    const Scores::Claim claim{enroll(model, clips, names.at(client)), client, client};
    const std::vector<std::string> cohort = claim.voiceprint.cohort();
    // The client, then those who follow in the list.
    std::size_t claimants = 0;
    for (std::size_t step = 0; step < names.size() && claimants <= kImpostors; ++step) {
      const std::size_t speaker = (client + step) % names.size();
      if (std::count(cohort.begin(), cohort.end(), names[speaker]) != 0) continue;
      claims_of[speaker].push_back(claim);
      ++claimants;
    }
  }

  Scores scores(model.methods());
  for (std::uint32_t speaker = 0; speaker < names.size(); ++speaker) {
    for (const corpus::Clip& clip : clips) {
      if (clip.speaker != names[speaker] || clip.session != "test") continue;
      sayso::Utterance test(model, clip.audio);
      scores.add(test, speaker, claims_of[speaker]);
    }
  }
  return {model, {names.begin(), names.begin() + kClients}, std::move(scores)};
}

}  // namespace papers
