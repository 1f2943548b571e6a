// The report's figures, as inline SVG. Their colours and fonts come from the page's style sheet.
#pragma once

#include <string>
#include <vector>

#include "evaluation/ranking.hpp"

namespace sayso::evaluation {

/// The attributes that give a line the colour and dashes of the system at this position.
std::string system_stroke(std::size_t system);

/// The DET curve of each ranking, on normal-deviate axes.
std::string det_plot(const std::vector<Ranking>& rankings);

/// Histograms of the finite scores of both kinds, each as shares of all trials of its kind.
std::string distribution_plot(const Ranking& ranking, double threshold);

/// As in Chen, Millar and Wagner's figures: against the score, the share of impostors above it and
/// of the client's own trials below it. The two cross at the EER.
std::string client_plot(const Ranking& ranking, double threshold);

}  // namespace sayso::evaluation
