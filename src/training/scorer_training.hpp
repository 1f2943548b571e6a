// What a scorer learns, in the order in which it is learnt. Each step adds tensors for the next.
#pragma once

#include "training/corpus.hpp"

namespace sayso {

/// One scorer in one band, and the tensors that it has so far.
struct Trainee {
  Band band;
  const ScorerSettings& settings;
  Tensors& tensors;
  SharedSummaries& shared;

  ScorerSource source() const { return {settings, kBandNames[band], tensors, shared}; }
};

/// What is learnt from frames alone: distance weights, universal codebooks and mixtures.
Tensors learn_cells(const Workshop& shop, const Trainee& trainee, const Speakers& speakers);

/// A summary of each piece of speech, a row each, with each speaker's rows together.
struct SummarySamples {
  Matrix vectors;
  std::vector<const Speaker*> speakers;
};

/// Empty if the scorer's metric has nothing to learn.
SummarySamples sample_summaries(const Workshop& shop, const Trainee& trainee,
                                const Speakers& speakers);

/// The centre, the whitening and the nuisance directions, from the samples of `speakers` alone.
void learn_metric(const Workshop& shop, const Trainee& trainee, const SummarySamples& samples,
                  const Speakers& speakers);

/// Adds up to the recipe's number of `speakers` to the background that the scorer has.
void add_background(const Workshop& shop, const Trainee& trainee, const Speakers& speakers);

}  // namespace sayso
