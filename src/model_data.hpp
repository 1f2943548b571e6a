// A Model as the rest of the library sees it.
#pragma once

#include "recipe.hpp"
#include "sayso/features/analyser.hpp"
#include "sayso/model.hpp"

namespace sayso {

/// The recipe, and the tables that follow from it alone.
struct Pipeline {
  explicit Pipeline(std::string json);

  std::size_t frames(double seconds) const;
  float seconds(std::size_t frames) const;
  std::size_t block_frames() const { return frames(recipe.speech.block_seconds); }
  /// Keeps at most `max_seconds` of frames.
  AnalyserOptions analyser_options(double max_seconds) const;
  /// The band in which these frames can be scored at best.
  Band band_of(const FrameVerdict* verdicts, std::size_t count) const;

  std::string recipe_text;
  Recipe recipe;
  FrameRoutine routine;
};

using Scorers = std::vector<std::unique_ptr<const Scorer>>;

Scorers load_scorers(const Recipe& recipe, Band band, const Tensors& tensors,
                     SharedSummaries& shared);

/// The tensor that holds a row of FittedMethod for each method.
std::string calibration_name(std::size_t band);

struct ModelData : Pipeline {
  ModelData(SharedBytes stored_bytes, Tensors stored_tensors);

  SharedBytes bytes;
  Tensors tensors;
  std::string fingerprint;
  std::vector<Scorers> scorers;                   ///< By band.
  std::vector<std::vector<FittedMethod>> fitted;  ///< By band, then by method.
};

/// Whether two Models are the same in every byte.
bool same_model(const Model& a, const Model& b);

Model open_model(const SharedBytes& bytes);

/// A Model of `tensors`, which hold all that the recipe's scorers and methods read.
Model seal_model(const std::string& recipe_text, Tensors tensors);

}  // namespace sayso
