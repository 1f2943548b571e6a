// The cost of log-likelihood ratios, over the trials that have a finite score.
#pragma once

#include "evaluation/ranking.hpp"

namespace sayso::evaluation {

/// What one trial adds to Cllr, in bits.
double llr_cost(double score, bool is_target);

/// Evaluation::cllr.
double cllr(const Ranking& ranking);

/// Evaluation::min_cllr.
double min_cllr(const Ranking& ranking);

}  // namespace sayso::evaluation
