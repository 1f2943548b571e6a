// The table of methods in docs/accuracy.md, and its DET plot, which is written to det.svg.
#include <cstdio>
#include <fstream>

#include "corpus/corpus.hpp"
#include "papers/figures.hpp"
#include "support/catch.hpp"

TEST_CASE("no method of the Model is much better than its default", "[.ablation]") {
  using namespace corpus;
  const std::vector<sayso::Voiceprint> one_microphone = enroll_all(commands());
  papers::Scores scores(model().methods());
  const double default_eer = verify_all(dev(), dev_voiceprints()).evaluate().eer.value;
  for (const std::string& method : model().methods()) {
    const sayso::VerifyOptions options{0.01, method};
    const Outcomes outcomes = verify_all(dev(), dev_voiceprints(), {}, options);
    const sayso::Evaluation e = outcomes.evaluate();
    const sayso::Evaluation shared = verify_all(commands(), one_microphone, {}, options).evaluate();
    std::printf("| `%s` | %.2f | %.2f | %.1f | %.2f |\n", method.c_str(), 100 * e.eer.value,
                100 * e.false_accept_rate.value, 100 * e.false_reject_rate.value,
                100 * shared.false_accept_rate.value);
    CHECK(e.eer.value > default_eer - 0.005);
    scores.is_target.clear();
    for (const auto& trial : outcomes.trials) {
      scores.is_target.push_back(trial.target ? 1 : 0);
      scores.by_method[method].push_back(trial.result.score);
    }
  }
  std::ofstream("det.svg") << papers::det_figure(scores, {"default", "network", "supervector"});
}
