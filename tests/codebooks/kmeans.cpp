#include "sayso/codebooks/kmeans.hpp"

#include <numeric>

#include "sayso/scorers/distortion.hpp"
#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace signals;

TEST_CASE("k-means finds well-separated clusters") {
  Matrix frames = normal_matrix(600, 2, 1);
  for (std::size_t t = 0; t < 600; ++t) frames[t][0] += 50.0F * static_cast<float>(t % 3);
  const Clusters clusters = kmeans(frames, {3, 20, 1, {}});
  CHECK(clusters.counts == Buffer<float>{200, 200, 200});
  CHECK(clusters.distortion == Approx(2).epsilon(0.1));
}

TEST_CASE("every cell is used, and its codeword is near its frames' mean") {
  const std::uint64_t seed = GENERATE(range(1, 9));
  const Matrix frames = normal_matrix(40 * seed, 1 + seed, seed);
  const std::size_t size = 5 * seed;
  const Clusters clusters = kmeans(frames, {size, 50, seed, {}});
  CHECK(*std::min_element(clusters.counts.begin(), clusters.counts.end()) >= 1);
  CHECK(std::accumulate(clusters.counts.begin(), clusters.counts.end(), 0.0) ==
        static_cast<double>(frames.rows()));
  const double after = distortion(Codebook(clusters.codewords), frames);
  CHECK(after <= clusters.distortion * 1.0001);
  CHECK(after >= clusters.distortion * 0.99);
}

TEST_CASE("the same seed gives the same codebook, and another seed another") {
  const Matrix frames = normal_matrix(500, 5, 2);
  const auto trained = [&](std::uint64_t seed) {
    return kmeans(frames, {16, 20, seed, {}}).codewords;
  };
  CHECK(largest_difference(trained(7), trained(7)) == 0);
  CHECK(largest_difference(trained(7), trained(8)) > 0);
}

TEST_CASE("with fewer distinct frames than cells, each frame gets a codeword") {
  const Matrix frames{{1, 1}, {1, 1}, {4, 0}, {-3, 2}};
  const Clusters clusters = kmeans(frames, {8, 20, 1, {}});
  CHECK(clusters.codewords.rows() == 8);
  CHECK(distortion(Codebook(clusters.codewords), frames) < 1e-5);
  CHECK(status_of([] { kmeans(Matrix(), {}); }) == "invalid_argument");
}

TEST_CASE("inverse-variance weights let a quiet column count") {
  Matrix frames = normal_matrix(400, 2, 3);
  for (std::size_t t = 0; t < 400; ++t) frames[t][1] = t % 2 == 0 ? 0.01F : -0.01F;
  const std::vector<float> weights = inverse_variances(frames);
  CHECK(weights[1] == Approx(1e4));
  CHECK(std::abs(kmeans(frames, {2, 20, 1, {}}).codewords[0][1]) < 0.003);
  CHECK(std::abs(kmeans(frames, {4, 20, 1, weights}).codewords[0][1]) == Approx(0.01));
}

TEST_CASE("a count stands for that many copies of a frame") {
  CHECK(kmeans(Matrix{{0}, {4}}, {1, 20, 1, {}}, {3, 1}).codewords[0][0] == Approx(1));
}
