// Confidence intervals by resampling speakers.
#pragma once

#include "evaluation/ranking.hpp"
#include "evaluation/speakers.hpp"

namespace sayso::evaluation {

/// Fills in `low` and `high` of each Estimate in `result`, which is otherwise complete.
///
/// The trials of one person are not independent, so each resample draws as many speakers as there
/// are, with replacement. A trial then counts as often as its claimed speaker was drawn, times as
/// often as its impostor was, if that is one of them.
void add_intervals(const Trials& trials, const Ranking& ranking, const Speakers& speakers,
                   const EvaluationOptions& options, Evaluation& result);

}  // namespace sayso::evaluation
