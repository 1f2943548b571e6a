// The first paper's Table 1, on real speech.
#include "papers/hybrid_threshold.hpp"
#include "support/catch.hpp"

TEST_CASE("the cross-validated gate is no worse than the cohort alone", "[corpus]") {
  const papers::Scores scores = papers::run_hybrid_threshold().scores;
  const auto measure = [&](const std::string& method) {
    return sayso::evaluate(scores.trials(method), {{}, 0});
  };
  const sayso::Evaluation raw = measure("raw");
  REQUIRE(raw.clients.size() == 24);
  for (const sayso::ClientMetrics& client : raw.clients) {
    CHECK(client.targets == 170);
    CHECK(client.nontargets == 23 * 170);
  }
  for (const std::string statistic : {"mean", "min"}) {
    CAPTURE(statistic);
    const sayso::Evaluation cohort = measure("cohort-" + statistic),
                            gated = measure("hybrid-" + statistic + "-cv");
    CHECK(gated.mean_client_eer.value <= cohort.mean_client_eer.value);
  }
}
