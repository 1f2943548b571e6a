// What a recipe says about one scorer, in one band. docs/methods.md explains each key.
#pragma once

#include <cstddef>
#include <string>

#include "sayso/scorers/distortion.hpp"
#include "sayso/scorers/metrics.hpp"

namespace sayso {

enum class Normalise { none, mean, mean_and_variance };
enum class Slopes { none, append, only };

struct InputSettings {
  std::size_t first_column = 0;  ///< Of its front end, in the analyser's rows.
  std::size_t columns = 0;
  std::size_t heard_columns = 0;  ///< Fewer than `columns` in the telephone band.
  Normalise normalise = Normalise::none;
  std::size_t cepstra = 0;  ///< If not zero, the bands become c1 to this, and slopes include c0's.
  Slopes slopes = Slopes::none;
};

struct ScorerSettings {
  std::string name;
  std::string type;
  InputSettings input;
  MetricKind metric = MetricKind::euclidean;
  FrameDistance frame_distance = FrameDistance::squared;
  std::size_t codewords = 128;
  double relevance = 4;
  double shrinkage = 0;
  std::size_t nuisance_directions = 0;
  bool centre = true;
  bool level_sources = false;
  double max_consistency = 1;
  bool speech_mark = false;

  std::size_t cohort_members = 300;  ///< Background speakers that the Model holds.
  double cohort_seconds = 10;        ///< Of each one's speech.
  std::size_t cohort_size = 5;       ///< Those nearest the client, for the mean and the least.
  std::size_t adaptive_top = 50;

  /// What the recipe's methods ask of it; the rest is not computed.
  struct Uses {
    bool cohort = false;
    bool adaptive = false;
    bool adaptive_test = false;
    bool published_gate = false;
    bool cross_validated_gate = false;
    bool background() const { return cohort || adaptive || adaptive_test; }
  } uses;
};

}  // namespace sayso
