/// @file
/// An evaluation as a web page.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sayso/evaluation/metrics.hpp"
#include "sayso/evaluation/open_test.hpp"

namespace sayso {

/// One system of a report.
struct EvaluatedSystem {
  std::string name;                   ///< Any UTF-8 text.
  Trials trials;                      ///< Its trials. A client has one index in all systems.
  Evaluation evaluation;              ///< What evaluate() gave for them.
  std::optional<OpenTest> open_test;  ///< What open_test() gave, if it was run.
  std::vector<std::string> notes;     ///< Sentences for the reader, such as what was left out.
};

/// One HTML page that needs no script and no network: the measures, F-tests, DET curves, score
/// distributions and the worst clients of one or more `systems`. `client_names` go by index, and
/// clients beyond them by number. `options` are those that evaluate() was given.
std::string html_report(const std::vector<EvaluatedSystem>& systems,
                        const std::vector<std::string>& client_names = {},
                        const EvaluationOptions& options = {});

}  // namespace sayso
