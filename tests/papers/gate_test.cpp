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
    const double cohort = measure("cohort-" + statistic).mean_client_eer.value;
    const sayso::Evaluation learnt = measure("hybrid-" + statistic + "-cv"),
                            fixed = measure("hybrid-" + statistic + "-cv-fixed-k"),
                            published = measure("hybrid-" + statistic);
    CHECK(learnt.mean_client_eer.value <= cohort);
    CHECK(learnt.shut_out_nontargets > 0);
    CHECK(fixed.mean_client_eer.value < 0.9 * cohort);
    CHECK(10 * fixed.shut_out_targets < published.shut_out_targets);
  }
}
