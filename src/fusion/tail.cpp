#include "fusion/tail.hpp"

#include <algorithm>

namespace sayso {
namespace {

// How many times the rate a single group may have. A small group can show rates down to about 1%.
// Below that its own figure is a guess from the shape, and counts for less.
double allowed_excess(double rate) { return std::clamp(std::sqrt(0.01 / rate), 1.0, 3.0); }

double rate_at(double place) { return std::pow(10.0, -0.5 * (place + 1)); }

float passed_at(const std::vector<float>& falling, double rate) {
  return falling[static_cast<std::size_t>(rate * static_cast<double>(falling.size()))];
}

// Maps the scores that a group passes at the first and the third rate to 0 and 1.
struct Units {
  float origin, scale;
};

// The quantiles as far as two pairs of speakers reach. From there each half decade adds what the
// last two did, and no less than it adds to a normal distribution at 0.1%; or, if the data stop
// short of 0.3%, what it adds to a normal distribution at 1%.
Tail shape_of(std::vector<float> scores, std::size_t speaker_pairs) {
  constexpr float kNormalAtOnePercent = 0.34F, kNormalAtATenth = 0.26F;
  std::sort(scores.begin(), scores.end(), std::greater<>());
  Tail shape{};
  float step = kNormalAtOnePercent;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    const double rate = rate_at(static_cast<double>(i));
    const bool shown = i <= 2 || rate * static_cast<double>(speaker_pairs) >= 2;
    shape[i] = shown ? passed_at(scores, rate) : shape[i - 1] + step;
    if (i > 0) shape[i] = std::max(shape[i], shape[i - 1] + 1e-3F);
    if (shown && i >= 4) step = std::max((shape[i] - shape[i - 2]) / 2, kNormalAtATenth);
  }
  return shape;
}

double rate_of(const Tail& shape, float score) {
  std::size_t i = 0;
  while (i + 2 < shape.size() && shape[i + 1] < score) ++i;
  return std::min(1.0,
                  rate_at(static_cast<double>(i) + (score - shape[i]) / (shape[i + 1] - shape[i])));
}

}  // namespace

Tail fit_tail(std::vector<std::vector<float>> groups,
              const std::vector<std::size_t>& speaker_pairs) {
  std::vector<Units> units;
  std::vector<float> pooled;
  std::size_t pairs = 0;
  for (std::size_t g = 0; g < groups.size(); ++g) {
    std::vector<float>& scores = groups[g];
    if (scores.empty()) continue;
    std::sort(scores.begin(), scores.end(), std::greater<>());
    const float origin = passed_at(scores, rate_at(0));
    const Units own{origin, std::max(passed_at(scores, rate_at(2)) - origin, 0.1F)};
    for (const float score : scores) pooled.push_back((score - own.origin) / own.scale);
    units.push_back(own);
    pairs += speaker_pairs[g];
  }
  const Tail shape = shape_of(std::move(pooled), pairs);
  const auto holds = [&](float threshold, double rate) {
    double sum = 0, worst = 0;
    for (const Units& own : units) {
      const double realised = rate_of(shape, (threshold - own.origin) / own.scale);
      sum += realised;
      worst = std::max(worst, realised);
    }
    return sum <= rate * static_cast<double>(units.size()) && worst <= allowed_excess(rate) * rate;
  };
  Tail tail{};
  for (std::size_t i = 0; i < tail.size(); ++i) {
    float low = -1e3F, high = 1e6F;
    for (int halving = 0; halving < 48; ++halving) {
      const float middle = (low + high) / 2;
      (holds(middle, rate_at(static_cast<double>(i))) ? high : low) = middle;
    }
    tail[i] = high;
  }
  return tail;
}

}  // namespace sayso
