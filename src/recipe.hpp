// A recipe names a Model's front ends, scorers and methods. docs/methods.md explains each key.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "fusion/method.hpp"
#include "sayso/features/front_end.hpp"

namespace sayso {

/// Speech is scored in the telephone band when either side of the trial has no more than that.
enum Band : std::size_t { kWide = 0, kNarrow = 1 };
constexpr std::array<const char*, 2> kBandNames = {"wide", "narrow"};

struct Recipe {
  std::vector<FrontEnd> front_ends;

  struct SpeechSettings {
    bool remove_pauses = true;
    double block_seconds = 4;
    double min_piece_seconds = 2;
    bool telephone = false;
  } speech;

  struct DecisionSettings {
    double min_test_seconds = 1;
    double max_test_seconds = 30;
    double look_every_seconds = 0.25;
    double min_enrollment_seconds = 5;
    double good_enrollment_seconds = 20;
    double max_enrollment_seconds = 300;
  } decision;

  struct TrainingSettings {
    std::size_t seed = 1;
    std::size_t augmented_copies = 0;
    double session_seconds = 40;
    std::size_t calibration_speakers = 300;
    bool ratio_by_duration = true;
  } training;

  std::vector<std::vector<ScorerSettings>> scorers;  ///< By band.
  std::vector<Method> methods;
  std::size_t default_method = 0;

  /// The part of the recipe on which a voiceprint's statistics depend, in a canonical form.
  std::string fingerprint_text;

  std::size_t bands() const { return scorers.size(); }
  /// Takes "default", and a pair in either order. Throws Status::unknown_name.
  std::size_t method_index(std::string_view name) const;
};

/// Throws Status::invalid_recipe, naming the key at fault.
Recipe parse_recipe(std::string_view json);

/// The whole JSON text of a built-in recipe's name or of a recipe's text, with what it "extends"
/// filled in and with each of `settings`, "path.to.key=value", applied.
std::string resolve_recipe(std::string_view name_or_json, const std::vector<std::string>& settings);

}  // namespace sayso
