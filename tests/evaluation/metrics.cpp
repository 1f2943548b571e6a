#include "sayso/evaluation/metrics.hpp"

#include <algorithm>
#include <cmath>

#include "evaluation/trial_set.hpp"
#include "support/catch.hpp"

using namespace sayso;

TEST_CASE("separable scores have no errors, at a threshold midway between them") {
  const Evaluation e = evaluate(TrialSet({3, 4}, {0, 1}));
  CHECK(e.eer.value == 0);
  CHECK(e.min_dcf.value == 0);
  CHECK(e.min_cllr == 0);
  CHECK(e.eer_threshold == 2);
}

TEST_CASE("one error in four of each kind is an EER of a quarter") {
  const TrialSet set({1, 4, 5, 6}, {-2, -1, 0, 3});
  const Evaluation e = evaluate(set);
  CHECK(e.eer.value == Approx(0.25));
  CHECK(e.eer_threshold == 2);
  CHECK(e.min_dcf.value == Approx(0.25));  // One miss and no false accept.
  CHECK(e.min_cllr == Approx(0.25));       // One bit for each of the two trials out of order.
  CHECK(e.false_accept_rate.value == 0.25);
  CHECK(e.false_reject_rate.value == 0);
}

TEST_CASE("minDCF follows the prior and the costs") {
  const TrialSet set({1, 2, 5, 6}, {-2, -1, 0, 3});
  CHECK(evaluate(set, {{0.01, 1, 1}}).min_dcf.value == Approx(0.5));
  CHECK(evaluate(set, {{0.5, 1, 1}}).min_dcf.value == Approx(0.25));
  CHECK(evaluate(set, {{0.5, 1, 1.5}}).min_dcf.value == Approx(0.375));
}

TEST_CASE("scores that are all alike are no better than chance") {
  const Evaluation e = evaluate(TrialSet({0, 0}, {0, 0, 0}));
  CHECK(e.eer.value == Approx(0.5));
  CHECK(e.min_dcf.value == Approx(1));
  CHECK(e.cllr.value == Approx(1));
  CHECK(e.min_cllr == Approx(1));
}

TEST_CASE("scores of -inf are one tie below all others, and are left out of Cllr") {
  const Evaluation e = evaluate(TrialSet({-inf, 0, 0, 0}, {-inf, -inf}));
  CHECK(e.eer.value == Approx(0.2));  // On the segment from (1, 0) to (0, 1/4).
  CHECK(e.eer_threshold == -inf);
  CHECK(e.shut_out_targets == 1);
  CHECK(e.shut_out_nontargets == 2);
  CHECK(std::isnan(e.cllr.value));
  CHECK(evaluate(TrialSet({-inf, 0}, {-inf, 0})).cllr.value == Approx(1));
  CHECK(evaluate(TrialSet({-inf}, {-inf})).eer.value == Approx(0.5));
}

TEST_CASE("Cllr does not overflow on confident scores") {
  CHECK(evaluate(TrialSet({-1000}, {-1000})).cllr.value == Approx(500 / std::log(2.0)));
}

TEST_CASE("the mean client EER gives each client a threshold, and skips those without one") {
  TrialSet set({1}, {0});
  set.add(7, {11}, {10});
  set.add(3, {}, {5});
  const Evaluation e = evaluate(set);
  CHECK(e.eer.value == Approx(0.5));
  CHECK(e.mean_client_eer.value == 0);
  REQUIRE(e.clients.size() == 3);
  CHECK(std::isnan(e.clients[1].eer));
  CHECK(e.clients[2].client == 7);
  CHECK(e.clients[2].eer_threshold == 10.5);
}

TEST_CASE("scores and labels alone are enough") {
  const TrialSet set({1}, {0});
  const Evaluation e = evaluate({2, set.scores.data(), set.is_target.data()});
  CHECK(e.eer.value == 0);
  CHECK(std::isnan(e.eer.low));
  CHECK(std::isnan(e.false_accept_rate.value));
}

TEST_CASE("measures of order ignore the scale of the scores and the order of tied trials") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    TrialSet set = random_trials(seed, 5, 6), other;
    for (double& score : set.scores) score = score < -1.5 ? -inf : std::round(score);
    for (std::size_t i = set.scores.size(); i-- > 0;) {
      other.add_trial(set.clients[i], set.recordings[i], set.is_target[i], std::exp(set.scores[i]));
    }
    const Evaluation a = evaluate(set, {{}, 0}), b = evaluate(other, {{}, 0});
    CHECK(a.eer.value == b.eer.value);
    CHECK(a.mean_client_eer.value == b.mean_client_eer.value);
    CHECK(a.min_dcf.value == b.min_dcf.value);
    CHECK(a.min_cllr <= a.cllr.value);
  }
}

TEST_CASE("the DET curve has a point for each distinct score") {
  const std::vector<DetPoint> curve = det_curve(TrialSet({1, 2}, {0, 1}));
  const double expected[][3] = {{0, 1, 0}, {1, 0.5, 0}, {2, 0, 0.5}, {inf, 0, 1}};
  REQUIRE(curve.size() == 4);
  for (std::size_t i = 0; i < 4; ++i) {
    CHECK(curve[i].threshold == expected[i][0]);
    CHECK(curve[i].false_accept_rate == expected[i][1]);
    CHECK(curve[i].false_reject_rate == expected[i][2]);
  }
  CHECK(det_curve(random_trials(1, 30, 20), 0.1).size() < 1000);
}

TEST_CASE("trials and options that mean nothing are refused") {
  const auto status = [](const Trials& trials, const EvaluationOptions& options = {}) {
    return status_of([&] { evaluate(trials, options); });
  };
  CHECK(status(TrialSet({undefined}, {0})) == "invalid_argument");
  CHECK(status(TrialSet({inf}, {0})) == "invalid_argument");
  CHECK(status(TrialSet({}, {0})) == "invalid_argument");
  CHECK(status(TrialSet({0}, {})) == "invalid_argument");
  CHECK(status(Trials{}) == "invalid_argument");
  CHECK(status(Trials{2}) == "null_pointer");
  TrialSet set({1}, {0});
  CHECK(status(set, {{1, 1, 1}}) == "invalid_argument");
  CHECK(status(set, {{0.5, undefined, 1}}) == "invalid_argument");
  CHECK(status(set, {{}, -1}) == "invalid_argument");
  CHECK(status(set, {{}, 10, 95}) == "invalid_argument");
  set.clients[0] = UINT32_MAX;
  CHECK(status(set) == "limit_exceeded");
}
