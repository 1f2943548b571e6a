// Each scorer on a case small enough to work out from its equation.
#include "sayso/scorers/conformity.hpp"
#include "sayso/scorers/distortion.hpp"
#include "sayso/scorers/hybrid.hpp"
#include "sayso/scorers/metrics.hpp"
#include "sayso/scorers/supervector.hpp"
#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace signals;

TEST_CASE("distortion is the mean distance to the nearest codeword") {
  const Matrix codewords{{0, 0}, {10, 0}}, frames{{3, 4}, {10, 1}};
  CHECK(distortion(Codebook(codewords), frames) == Approx((25 + 1) / 2.0));
  CHECK(distortion(Codebook(codewords), frames, FrameDistance::root) == Approx((5 + 1) / 2.0));
  CHECK(distortion(Codebook(codewords, {1, 0.25F}), frames) == Approx((9 + 4 + 0.25) / 2));
}

TEST_CASE("the cohort is the speakers with the least distortion") {
  CHECK(select_cohort({5, 1, INFINITY, 3, 2}, 3) == std::vector<std::size_t>{1, 4, 3});
  CHECK(select_cohort({INFINITY, 1}, 5) == std::vector<std::size_t>{1});
}

TEST_CASE("a cohort's mean or least distance is subtracted") {
  CHECK(cohort_normalised(2, {3, 4, 8}, CohortStatistic::mean) == -3);
  CHECK(cohort_normalised(2, {3, 4, 8}, CohortStatistic::min) == -1);
}

TEST_CASE("adaptive normalisation averages two standard scores") {
  const CohortMoments client = nearest_moments({9, 4, 100, 2, NAN}, 2),
                      test = nearest_moments({1, 5, 7}, 2);
  CHECK(client.mean == 3);
  CHECK(client.deviation == 1);
  CHECK(adaptive_normalised(1, client, test) == Approx((-2 - 1) / 2.0));
}

TEST_CASE("Smax is the 99th percentile, and the gate is strict") {
  std::vector<float> distances;
  for (int i = 0; i <= 100; ++i) distances.push_back(static_cast<float>(i));
  distances[100] = 1e6;
  CHECK(smax(distances) == Approx(99));
  CHECK(hybrid_score(3.9F, {5}, CohortStatistic::min, 2, 2) == Approx(-1.1));
  CHECK(hybrid_score(4, {5}, CohortStatistic::min, 2, 2) == INFINITY);
  CHECK(hybrid_score(NAN, {5}, CohortStatistic::min, 2, 2) == INFINITY);
}

TEST_CASE(
    "Figure 5 of the hybrid paper: the cohort accepts a distant impostor, and the gate stops it") {
  const auto cloud = [](float x, float y, std::uint64_t seed) {
    Matrix frames = normal_matrix(200, 2, seed);
    for (std::size_t t = 0; t < frames.rows(); ++t) frames[t][0] += x, frames[t][1] += y;
    return frames;
  };
  // The cohort lies to one side of the client, and the impostor far out on the other.
  const Codebook client(Matrix{{0, 0}});
  const auto cohort_distances = [](const Matrix& frames) {
    std::vector<float> distances;
    for (const float y : {-4, -2, 0, 2, 4})
      distances.push_back(distortion(Codebook(Matrix{{-4, y}}), frames));
    return distances;
  };
  std::vector<float> own;
  for (std::uint64_t seed = 1; seed <= 30; ++seed)
    own.push_back(distortion(client, cloud(0, 0, seed)));
  const Matrix genuine = cloud(0, 0, 98), impostor = cloud(30, 0, 99);
  const auto statistic = GENERATE(CohortStatistic::mean, CohortStatistic::min);
  const auto cohort_only = [&](const Matrix& x) {
    return cohort_normalised(distortion(client, x), cohort_distances(x), statistic);
  };
  const auto hybrid = [&](const Matrix& x) {
    return hybrid_score(distortion(client, x), cohort_distances(x), statistic, 1.1F, smax(own));
  };
  CHECK(cohort_only(impostor) < cohort_only(genuine));
  CHECK(hybrid(genuine) == cohort_only(genuine));
  CHECK(hybrid(impostor) == INFINITY);
}

TEST_CASE("Figure 2 of the Conformity paper: equal distortions, different histograms") {
  const Codebook codebook(Matrix{{0, 0}, {10, 0}, {0, 10}});
  const Matrix spread{{1, 0}, {10, 1}, {-1, 10}, {0, -1}},
      bunched{{11, 0}, {9, 0}, {10, 1}, {10, -1}};
  CHECK(distortion(codebook, spread) == Approx(distortion(codebook, bunched)).epsilon(1e-4));
  CHECK(largest_difference(histogram(codebook, spread), Matrix{{0.5F, 0.25F, 0.25F}}) == 0);
  CHECK(largest_difference(histogram(codebook, bunched), Matrix{{0, 1, 0}}) == 0);
  CHECK(Metric()(histogram(codebook, spread), histogram(codebook, bunched)) ==
        Approx(std::sqrt(0.875)));
}

TEST_CASE("each metric follows its formula") {
  // Variances 2.5 and 1, covariance 1.5, so the inverse is [[4, -6], [-6, 10]].
  const Matrix deviations{{2, 1}, {-2, -1}, {1, 1}, {-1, -1}}, a{{1, 2}}, b{{0, 0}};
  CHECK(weighted_metric(deviations)(a, b) == Approx(std::sqrt(1 / 2.5 + 4)));
  CHECK(mahalanobis_metric(deviations, 0)(a, b) == Approx(std::sqrt(4 - 24 + 40)));
  CHECK(mahalanobis_metric(deviations, 1)(a, b) == Approx(std::sqrt(5 / 1.75)));
  CHECK(Metric{MetricKind::hellinger, {}, {}}(Matrix{{1, 0}}, Matrix{{0.36F, 0.64F}}) ==
        Approx(std::sqrt(0.4)));
  CHECK(Metric{MetricKind::cosine, Matrix{{1, 1}}, {}}(Matrix{{4, 5}}, Matrix{{3, 1}}) ==
        Approx(0.4));
}

TEST_CASE("d_w gives a cell that never varied a thousandth of the mean variance") {
  const Metric metric = weighted_metric(Matrix{{2, 0}, {-2, 0}});
  CHECK(metric(Matrix{{0, 1}}, Matrix{{0, 0}}) == Approx(std::sqrt(1000 / 2.0)));
}

TEST_CASE("d_M takes the pseudo-inverse of a histogram's singular covariance") {
  const Metric metric = mahalanobis_metric(Matrix{{0.1F, -0.1F}, {-0.1F, 0.1F}}, 0);
  CHECK(metric(Matrix{{0.7F, 0.3F}}, Matrix{{0.5F, 0.5F}}) == Approx(2));
  CHECK(metric(Matrix{{1, 1}}, Matrix{{0, 0}}) == Approx(0).margin(1e-4));
}

TEST_CASE("a supervector holds each cell's shrunken offset, in standard deviations") {
  const SupervectorExtractor extractor({Matrix{{0}, {100}}, Matrix{{2}}, Matrix{{0.25F, 0.75F}}},
                                       4);
  const Matrix statistics = extractor.statistics(Matrix{{2}, {4}, {96}});
  CHECK(largest_difference(statistics, Matrix{{3, 2}, {-2, 1}}) < 1e-4);
  CHECK(largest_difference(extractor.supervector(statistics),
                           Matrix{{0.5F * 3 / 6, std::sqrt(0.75F) * -2 / 5}}) < 1e-4);
  // Half way between the cells, the weights alone decide.
  CHECK(extractor.statistics(Matrix{{50}})[0][1] == Approx(0.25).margin(1e-3));
}

TEST_CASE("a mixture is recovered from its own samples") {
  Matrix frames = normal_matrix(4000, 1, 5);
  for (std::size_t t = 0; t < 1000; ++t) frames[t][0] += 5;
  const Mixture mixture = train_mixture(frames, 2);
  const std::size_t upper = mixture.means[0][0] > 2 ? 0 : 1;
  CHECK(mixture.means[upper][0] == Approx(5).margin(0.1));
  CHECK(mixture.weights[0][upper] == Approx(0.25).margin(0.01));
  CHECK(mixture.deviations[0][0] == Approx(1).margin(0.04));
}
