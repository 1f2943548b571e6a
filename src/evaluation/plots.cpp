#include "evaluation/plots.hpp"

#include <cmath>

#include "evaluation/format.hpp"

namespace sayso::evaluation {
namespace {

struct Tick {
  double value;
  std::string label;
};

struct Axis {
  double low, high;
  std::vector<Tick> ticks;
  std::string title;

  double share(double value) const { return (value - low) / (high - low); }
  double at(double part) const { return low + part * (high - low); }
};

struct Point {
  double x, y;
};

// A frame with a grid, drawn on in the units of its axes.
class Chart {
 public:
  Chart(double width, double height, Axis x, Axis y)
      : width_(width - left - right), height_(height - top - bottom), x_(x), y_(y) {
    svg_ = "<svg role=\"img\" aria-label=\"" + y.title + " against " + x.title +
           "\" viewBox=\"0 0 " + fixed(width, 0) + " " + fixed(height, 0) + "\">";
    std::string grid;
    for (const Tick& tick : x.ticks) {
      grid +=
          "M" + fixed(left + across(tick.value), 1) + " " + fixed(top, 0) + "v" + fixed(height_, 0);
      label(left + across(tick.value), top + height_ + 15, "middle", tick.label);
    }
    for (const Tick& tick : y.ticks) {
      grid +=
          "M" + fixed(left, 0) + " " + fixed(top + down(tick.value), 1) + "h" + fixed(width_, 0);
      label(left - 6, top + down(tick.value) + 4, "end", tick.label);
    }
    label(left + width_ / 2, height - 4, "middle", x.title);
    svg_ += "<g transform=\"rotate(-90)\">";
    label(-top - height_ / 2, 12, "middle", y.title);
    const std::string box = "x=\"" + fixed(left, 0) + "\" y=\"" + fixed(top, 0) + "\" width=\"" +
                            fixed(width_, 0) + "\" height=\"" + fixed(height_, 0) + "\"";
    // The inner <svg> clips what is drawn to the frame.
    svg_ += "</g><path class=\"grid\" d=\"" + grid + "\"/><rect class=\"frame\" " + box +
            "/><svg " + box + ">";
  }

  void line(const std::vector<Point>& points, const std::string& attributes) {
    svg_ += "<polyline " + attributes + " points=\"";
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Point p = points[i];
      if (i > 0 && i + 1 < points.size() && points[i - 1].y == p.y && points[i + 1].y == p.y) {
        continue;
      }
      svg_ += fixed(across(p.x), 1) + "," + fixed(down(p.y), 1) + " ";
    }
    svg_ += "\"/>";
  }

  void dot(Point centre, const std::string& attributes) {
    svg_ += "<circle r=\"3.5\" " + attributes + " cx=\"" + fixed(across(centre.x), 1) + "\" cy=\"" +
            fixed(down(centre.y), 1) + "\"/>";
  }

  void mark(double x) {
    if (std::isfinite(x)) line({{x, y_.low}, {x, y_.high}}, "class=\"guide\"");
  }

  std::string finish() const { return svg_ + "</svg></svg>"; }

 private:
  static constexpr double left = 48, right = 14, top = 8, bottom = 36;

  double across(double x) const { return x_.share(x) * width_; }
  double down(double y) const { return (1 - y_.share(y)) * height_; }
  void label(double x, double y, const std::string& anchor, const std::string& text) {
    svg_ += "<text x=\"" + fixed(x, 1) + "\" y=\"" + fixed(y, 1) + "\" text-anchor=\"" + anchor +
            "\">" + text + "</text>";
  }

  double width_, height_;
  Axis x_, y_;
  std::string svg_;
};

// Ticks at multiples of 1, 2 or 5 times a power of ten.
Axis linear_axis(double low, double high, const std::string& title) {
  const double least_step = (high - low) / 6;
  const double power = std::pow(10.0, std::floor(std::log10(least_step)));
  double step = 10 * power;
  for (const double factor : {5, 2, 1}) {
    if (factor * power >= least_step) step = factor * power;
  }
  Axis axis{low, high, {}, title};
  for (int i = 0; i <= 6; ++i) {
    const double value = (std::ceil(low / step) + i) * step;
    if (value <= high) axis.ticks.push_back({value, general(value, 7)});
  }
  return axis;
}

// Spans the finite scores, but for the outermost `tail` of each kind.
Axis score_axis(const Ranking& ranking, double tail) {
  double low = infinity, high = -infinity;
  for (const std::vector<double>* scores : {&ranking.targets, &ranking.nontargets}) {
    const std::size_t first = count_shut_out(*scores), finite = scores->size() - first;
    if (finite == 0) continue;
    const auto skipped = static_cast<std::size_t>(tail * finite);
    low = std::min(low, (*scores)[first + skipped]);
    high = std::max(high, (*scores)[scores->size() - 1 - skipped]);
  }
  if (low > high) low = high = 0;
  low = std::clamp(low, -1e300, 1e300);
  high = std::clamp(high, -1e300, 1e300);
  const double size = std::max(std::abs(low), std::abs(high));
  const double margin = size < 1e-300 ? 1 : std::max(0.04 * (high - low), 1e-5 * size);
  return linear_axis(low - margin, high + margin, "Score");
}

double share_below(const std::vector<double>& scores, double threshold) {
  const auto below = std::lower_bound(scores.begin(), scores.end(), threshold) - scores.begin();
  return ratio(below, scores.size());
}

// The z below which a standard normal lies with this probability, by bisection; within ±6.
double normal_deviate(double probability) {
  double z = 0;
  for (double step = 3; step > 1e-4; step /= 2) {
    z += std::erfc(-z / std::sqrt(2.0)) / 2 < probability ? step : -step;
  }
  return z;
}

// Reaches down to the rarest error that `trials` trials can show.
Axis rate_axis(std::size_t trials, double highest, const std::string& title) {
  const double lowest = trials > 10'000 ? 0.01 : trials > 200 ? 0.1 : 0.5;
  Axis axis{normal_deviate(lowest / 100), normal_deviate(highest / 100), {}, title};
  for (const double tick : {0.01, 0.1, 0.5, 1., 2., 5., 10., 20., 40., 60., 80., 95.}) {
    if (tick >= lowest && tick <= highest) {
      axis.ticks.push_back({normal_deviate(tick / 100), general(tick, 3)});
    }
  }
  return axis;
}

std::vector<Point> det_line(const Ranking& ranking) {
  std::vector<DetPoint> curve = det_points(ranking, 0.02);
  if (curve[0].threshold == -infinity) curve.erase(curve.begin());  // No threshold gets there.
  std::vector<Point> line;
  DetPoint from = curve[0];
  for (const DetPoint& to : curve) {
    const double dx = to.false_accept_rate - from.false_accept_rate;
    const double dy = to.false_reject_rate - from.false_reject_rate;
    // A large tie is straight in rates, and so bent on these axes.
    const int pieces = dx < -0.005 && dy > 0.005 ? 16 : 1;
    for (int i = 1; i <= pieces; ++i) {
      line.push_back({normal_deviate(from.false_accept_rate + dx * i / pieces),
                      normal_deviate(from.false_reject_rate + dy * i / pieces)});
    }
    from = to;
  }
  return line;
}

}  // namespace

std::string system_stroke(std::size_t system) {
  constexpr std::size_t colours = 7;
  constexpr const char* dashes[] = {"none", "7 3", "2 3"};
  return "class=\"system s" + std::to_string(system % colours) + "\" stroke-dasharray=\"" +
         dashes[system / colours % 3] + "\"";
}

std::string det_plot(const std::vector<Ranking>& rankings) {
  std::size_t targets = 0, nontargets = 0;
  std::vector<double> eers;
  for (const Ranking& ranking : rankings) {
    targets = std::max(targets, ranking.targets.size());
    nontargets = std::max(nontargets, ranking.nontargets.size());
    eers.push_back(walk_roc(ranking).eer());
  }
  const double worst = *std::max_element(eers.begin(), eers.end());
  const double highest = worst > 0.3 ? 95 : worst > 0.08 ? 80 : 60;
  Chart chart(600, 500, rate_axis(nontargets, highest, "False accepts (%)"),
              rate_axis(targets, highest, "False rejects (%)"));
  chart.line({{-6, -6}, {6, 6}}, "class=\"guide\"");
  for (std::size_t i = 0; i < rankings.size(); ++i) {
    chart.line(det_line(rankings[i]), system_stroke(i));
    chart.dot({normal_deviate(eers[i]), normal_deviate(eers[i])}, system_stroke(i));
  }
  return chart.finish();
}

std::string distribution_plot(const Ranking& ranking, double threshold) {
  const Axis x = score_axis(ranking, 0.0005);
  const int bins = std::clamp(static_cast<int>(2 * std::sqrt(ranking.targets.size())), 16, 60);
  double tallest = 1;
  const auto outline = [&](const std::vector<double>& scores) {
    std::vector<Point> points{{x.low, 0}};
    for (double bin = 0; bin < bins; ++bin) {
      const double from = x.at(bin / bins), to = x.at((bin + 1) / bins);
      const double height = 100 * (share_below(scores, to) - share_below(scores, from));
      points.insert(points.end(), {{from, height}, {to, height}});
      tallest = std::max(tallest, height);
    }
    points.push_back({x.high, 0});
    return points;
  };
  const auto impostors = outline(ranking.nontargets), targets = outline(ranking.targets);
  Chart chart(340, 220, x, linear_axis(0, 1.06 * tallest, "Trials (%)"));
  chart.line(impostors, "class=\"impostor area\"");
  chart.line(targets, "class=\"target area\"");
  chart.mark(threshold);
  return chart.finish();
}

std::string client_plot(const Ranking& ranking, double threshold) {
  constexpr int steps = 300;
  const Axis x = score_axis(ranking, 0);
  std::vector<Point> impostors, targets;
  for (double step = 0; step <= steps; ++step) {
    const double score = x.at(step / steps);
    impostors.push_back({score, 1 - share_below(ranking.nontargets, score)});
    targets.push_back({score, share_below(ranking.targets, score)});
  }
  Chart chart(260, 170, x, {-0.03, 1.03, {{0, "0"}, {0.5, "0.5"}, {1, "1"}}, "Proportion"});
  chart.line(impostors, "class=\"impostor\"");
  chart.line(targets, "class=\"target\"");
  chart.mark(threshold);
  return chart.finish();
}

}  // namespace sayso::evaluation
