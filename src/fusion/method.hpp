// A method is one choice of scorers, normalisations, fusion and gate.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sayso/fusion/calibration.hpp"
#include "scorers/trial.hpp"

namespace sayso {

constexpr std::size_t kMaxTerms = 8;

struct Term {
  std::size_t scorer = 0;
  Normalisation normalisation = Normalisation::none;
};

enum class Fusion { equal_variance, logistic };

struct Gate {
  std::size_t scorer = 0;
  bool cross_validated = true;
  double k = 0;                 ///< Zero to learn it.
  double genuine_loss = 0.005;  ///< The share of genuine training trials that a learnt K stops.

  float smax(const Client& client) const {
    return cross_validated ? client.smax.cross_validated : client.smax.published;
  }
};

/// A cheaper method that may turn a speaker away, and never accepts one.
struct Prefilter {
  std::size_t method = 0;  ///< Earlier in the recipe.
  double genuine_loss = 0.002;
};

struct Method {
  std::string name;
  std::vector<Term> terms;
  Fusion fusion = Fusion::equal_variance;
  std::optional<Gate> gate;
  std::optional<Prefilter> prefilter;
};

/// What training learnt for a method in one band. It is stored as these floats, in this order.
struct FittedMethod {
  std::array<float, kMaxTerms> weights{};
  float gate_k = 0;
  float prefilter_ratio = 0;  ///< The least log-likelihood ratio that passes the prefilter.
  Calibration calibration;

  static constexpr std::size_t kFloats = kMaxTerms + 2 + 12 + Calibration::kTailPoints;
};
static_assert(sizeof(FittedMethod) == FittedMethod::kFloats * sizeof(float));

}  // namespace sayso
