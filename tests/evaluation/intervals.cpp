#include <cmath>

#include "evaluation/trial_set.hpp"
#include "sayso/evaluation/metrics.hpp"
#include "support/catch.hpp"

using namespace sayso;

TEST_CASE("a resample measures the trials repeated as often as their speakers were drawn") {
  // 2,400 targets are more than have a bin each.
  for (const auto& [takes, tolerance] : {std::pair{5u, 1e-6}, {400u, 1e-3}}) {
    TrialSet set = random_trials(3, 6, takes, 0.5), repeated;
    for (std::size_t i = 0; i < set.scores.size(); i += 17) set.scores[i] = -inf;
    std::mt19937_64 random(9);
    std::vector<int> drawn(6);
    for (int i = 0; i < 6; ++i) ++drawn[random() % 6];
    for (std::size_t i = 0; i < set.scores.size(); ++i) {
      set.accepted[i] = set.scores[i] > 0;
      const int other = set.is_target[i] ? 1 : drawn[set.recordings[i] / takes];
      for (int copy = 0; copy < drawn[set.clients[i]] * other; ++copy) {
        repeated.add_trial(0, 0, set.is_target[i], set.scores[i]);
      }
    }
    const Evaluation one = evaluate(set, {{0.3, 1, 1}, 1, 0.95, 9});
    const Evaluation expected = evaluate(repeated, {{0.3, 1, 1}});
    for (const auto measure : {&Evaluation::eer, &Evaluation::min_dcf, &Evaluation::cllr,
                               &Evaluation::false_accept_rate, &Evaluation::false_reject_rate}) {
      CHECK((one.*measure).low == Approx((expected.*measure).value).margin(tolerance));
    }
  }
}

TEST_CASE("intervals cover the true EER about as often as they claim") {
  // Targets are N(1, 2) over all speakers and impostors N(-1, 1).
  const double truth = std::erfc(2 / (1 + std::sqrt(2.0)) / std::sqrt(2.0)) / 2;
  int covered = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Estimate eer = evaluate(random_trials(seed, 20, 5, 1), {{}, 128, 0.9}).eer;
    covered += eer.low <= truth && truth <= eer.high;
  }
  CHECK(covered >= 46);
}

TEST_CASE("the seed fixes the intervals") {
  const TrialSet set = random_trials(1, 8, 5);
  const auto low = [&](std::uint64_t seed) { return evaluate(set, {{}, 50, 0.9, seed}).cllr.low; };
  CHECK(low(1) == low(1));
  CHECK(low(1) != low(2));
  CHECK(std::isnan(evaluate(set, {{}, 0}).eer.low));
}

TEST_CASE("a second voiceprint of each speaker does not narrow the intervals") {
  const TrialSet set = random_trials(2, 8, 5, 1);
  TrialSet doubled = set;
  for (std::size_t i = 0; i < set.scores.size(); ++i) {
    doubled.add_trial(set.clients[i] + 8, set.recordings[i], set.is_target[i], set.scores[i]);
  }
  const Evaluation once = evaluate(set), twice = evaluate(doubled);
  CHECK(twice.clients.size() == 16);
  CHECK(twice.speakers == 8);
  CHECK(twice.eer.low == Approx(once.eer.low));
  CHECK(twice.mean_client_eer.high == Approx(once.mean_client_eer.high));
}

TEST_CASE("speakers can be given where no recording shows them") {
  TrialSet set({1}, {0});
  set.add(1, {1}, {0});
  Trials trials = set;
  CHECK(evaluate(trials).speakers == 2);
  const std::uint32_t speakers[] = {4, 4, 4, 4};
  trials.speakers = speakers;
  CHECK(evaluate(trials).speakers == 1);
}
