#include "sayso/fusion/fusion.hpp"

#include "sayso/fusion/calibration.hpp"
#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace signals;

namespace {

// Impostors of group g are normal about `shift` * g, and spread more widely in short tests.
// Targets lie four above the first group.
CalibrationData gaussian_trials(std::size_t groups, float shift, std::uint64_t seed) {
  Random random(seed);
  CalibrationData data;
  data.speaker_pairs.assign(groups, 20000);
  for (std::size_t i = 0; i < 20000 * groups; ++i) {
    const Durations durations{i % 2 == 0 ? 1.0F : 4.0F, i % 3 == 0 ? 5.0F : 20.0F};
    const std::size_t group = i / 20000;
    const double spread = i % 2 == 0 ? 2 : 1;
    data.impostors.push_back(
        {static_cast<float>(spread * (random.normal() + shift * static_cast<double>(group))),
         durations, group});
    if (i % 5 == 0)
      data.targets.push_back({static_cast<float>(4 + spread * random.normal()), durations, 0});
  }
  return data;
}

}  // namespace

TEST_CASE("equalised weights are one over each deviation") {
  const std::vector<float> weights = equal_variance_weights(Matrix{{1, 10}, {-1, 30}});
  CHECK(weights[0] == Approx(1));
  CHECK(weights[1] == Approx(0.1));
}

TEST_CASE("logistic regression finds the likelihood ratio of two Gaussians") {
  // For unit Gaussians at m and 0, the log ratio is m . x - |m|^2 / 2.
  Matrix targets = normal_matrix(8000, 2, 1);
  for (std::size_t t = 0; t < targets.rows(); ++t) targets[t][0] += 2, targets[t][1] += 1;
  const std::vector<float> w = logistic_weights(targets, normal_matrix(30000, 2, 2));
  CHECK(w[0] == Approx(2).margin(0.08));
  CHECK(w[1] == Approx(1).margin(0.08));
  CHECK(w[2] == Approx(-2.5).margin(0.1));
}

TEST_CASE("logistic regression stays finite on classes that separate, and on a constant") {
  const std::vector<float> w = logistic_weights(Matrix{{5, 7}, {6, 7}}, Matrix{{0, 7}, {1, 7}});
  CHECK(w[0] > 1);
  CHECK(w[0] < 100);
  CHECK(w[1] == 0);
}

TEST_CASE("thresholds and ratios follow the duration") {
  const Calibration calibration = calibrate(gaussian_trials(1, 0, 1));
  CHECK(calibration.threshold(0.01, {4, 20}) == Approx(2.326).margin(0.1));
  CHECK(calibration.threshold(0.01, {1, 20}) == Approx(2 * 2.326).margin(0.2));
  CHECK(calibration.log_likelihood_ratio(3, {4, 20}) == Approx(4 * 3 - 8).margin(0.5));
  CHECK(calibration.log_likelihood_ratio(3, {1, 20}) == Approx((4 * 3 - 8) / 4.0).margin(0.2));
}

TEST_CASE("1% holds in the hardest group, and 0.1% on average over the groups") {
  const Calibration calibration = calibrate(gaussian_trials(2, 1, 2));
  CHECK(calibration.threshold(0.01, {4, 20}) == Approx(1 + 2.326).margin(0.1));
  // The groups' rates there are 0.195% and 0.005%.
  CHECK(calibration.threshold(0.001, {4, 20}) == Approx(1 + 2.886).margin(0.12));
}

TEST_CASE("no group has more than three times the rate, however many easier ones there are") {
  CalibrationData data = gaussian_trials(8, 0, 7);
  for (CalibrationTrial& trial : data.impostors) trial.score += trial.group == 0 ? 3 : 0;
  const Calibration calibration = calibrate(data);
  double trials = 0, accepted = 0;
  for (const CalibrationTrial& trial : data.impostors) {
    if (trial.group != 0) continue;
    trials += 1;
    accepted += trial.score >= calibration.threshold(0.001, trial.durations) ? 1 : 0;
  }
  CHECK(accepted / trials == Approx(0.003).margin(0.0015));
}

TEST_CASE("past the data, thresholds keep rising and stay above a Gaussian's") {
  const Calibration calibration = calibrate(gaussian_trials(1, 0, 3));
  CHECK(calibration.threshold(1e-6, {4, 20}) > 4.753);
  CHECK(calibration.threshold(1e-9, {4, 20}) > 5.998);
  float before = -INFINITY;
  for (int step = 0; step < 60; ++step) {
    const float threshold = calibration.threshold(0.5 * std::pow(0.6, step), {4, 20});
    CHECK(threshold > before);
    before = threshold;
  }
}

TEST_CASE("refitting raises thresholds for harder impostors, and never lowers them") {
  const Calibration base = calibrate(gaussian_trials(1, 0, 4));
  CHECK(recalibrate(base, gaussian_trials(2, 1, 5)).threshold(0.01, {4, 20}) ==
        Approx(3.326).margin(0.2));
  CalibrationData easier = gaussian_trials(1, 0, 6);
  for (CalibrationTrial& trial : easier.impostors) trial.score -= 3;
  CHECK(recalibrate(base, easier).threshold(0.01, {4, 20}) == base.threshold(0.01, {4, 20}));
}
