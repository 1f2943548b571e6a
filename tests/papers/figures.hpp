// The report's plots, as SVG files that stand alone.
#pragma once

#include "papers/scores.hpp"

namespace papers {

/// The first paper's Figures 1 to 4 and 6: a row for each client, and a column for each method.
std::string client_figure(const Scores& scores, const std::vector<std::uint32_t>& clients,
                          const std::vector<std::string>& client_names,
                          const std::vector<std::string>& methods);

/// The DET curves of up to six methods.
std::string det_figure(const Scores& scores, const std::vector<std::string>& methods);

}  // namespace papers
