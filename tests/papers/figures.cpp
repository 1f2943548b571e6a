#include "papers/figures.hpp"

#include "evaluation/format.hpp"
#include "evaluation/plots.hpp"

namespace papers {
namespace {

using namespace sayso::evaluation;
using std::to_string;

constexpr const char* kStyle =
    "<style>text{font:12px sans-serif;fill:#333}polyline{fill:none;stroke-width:2}"
    ".grid{stroke:#e3e3e3}.frame{fill:none;stroke:#777}.guide{stroke:#777;stroke-width:1}"
    ".system,.target,.impostor{stroke:currentColor}circle{fill:currentColor}"
    ".s0,.target{color:#0072b2}.s1,.impostor{color:#d55e00}.s2{color:#009e73}.s3{color:#cc79a7}"
    ".s4{color:#e69f00}.s5{color:#56b4e9}</style>";

std::string at(std::size_t x, std::size_t y) {
  return "x=\"" + to_string(x) + "\" y=\"" + to_string(y) + "\" ";
}

std::string sized(std::size_t width, std::size_t height) {
  return "width=\"" + to_string(width) + "\" height=\"" + to_string(height) + "\"";
}

std::string document(std::size_t width, std::size_t height, const std::string& body) {
  return "<svg xmlns=\"http://www.w3.org/2000/svg\" " + sized(width, height) + ">" + kStyle +
         "<rect fill=\"#fff\" " + sized(width, height) + "/>\n" + body + "</svg>\n";
}

}  // namespace

std::string client_figure(const Scores& scores, const std::vector<std::uint32_t>& clients,
                          const std::vector<std::string>& client_names,
                          const std::vector<std::string>& methods) {
  constexpr std::size_t kWidth = 260, kHeight = 170, kTitle = 24;
  std::string body;
  for (std::size_t row = 0; row < clients.size(); ++row) {
    Rows own;
    for (std::uint32_t trial = 0; trial < scores.clients.size(); ++trial) {
      if (scores.clients[trial] == clients[row]) own.push_back(trial);
    }
    for (std::size_t column = 0; column < methods.size(); ++column) {
      const Ranking ranking = rank(scores.trials(methods[column]), own);
      const std::size_t x = column * kWidth, y = row * (kHeight + kTitle) + kTitle;
      body += "<text " + at(x + 12, y - 2) + ">" + client_names[clients[row]] + ", " +
              methods[column] + ": " + percent(walk_roc(ranking).eer()) + "</text><svg " +
              at(x, y) + sized(kWidth, kHeight) + ">" +
              client_plot(ranking, equal_error_threshold(ranking)) + "</svg>\n";
    }
  }
  return document(methods.size() * kWidth, clients.size() * (kHeight + kTitle) + 6, body);
}

std::string det_figure(const Scores& scores, const std::vector<std::string>& methods) {
  std::vector<Ranking> rankings;
  std::string legend;
  for (std::size_t i = 0; i < methods.size(); ++i) {
    const sayso::Trials trials = scores.trials(methods[i]);
    rankings.push_back(rank(trials, all_rows(trials)));
    legend += "<polyline " + system_stroke(i) + " points=\"548," + to_string(20 * i + 16) +
              " 572," + to_string(20 * i + 16) + "\"/><text " + at(578, 20 * i + 20) + ">" +
              methods[i] + "</text>\n";
  }
  return document(740, 456,
                  "<svg " + sized(540, 450) + ">" + det_plot(rankings) + "</svg>\n" + legend);
}

}  // namespace papers
