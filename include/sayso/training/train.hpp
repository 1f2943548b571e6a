/// @file
/// Making a Model from labelled speech, and fitting one to a product's own microphones.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sayso/audio/audio.hpp"
#include "sayso/model.hpp"

namespace sayso {

/// The most bytes of a network file.
constexpr std::size_t kMaxNetworkBytes = std::size_t{1} << 29;

/// One clip of one person.
struct Recording {
  std::string speaker;  ///< Who speaks.
  /// The occasion. Speakers recorded on several teach what changes from one to the next.
  std::string session;
  /// The equipment or corpus. The false-accept rate is made to hold among the speakers of each.
  std::string source;
  /// Gives the audio when it is needed, on any of the training threads. Empty audio is skipped.
  std::function<Audio()> load;
};

/// What train() and adapt() have in common.
struct WorkOptions {
  /// Sounds to mix into augmented copies, besides synthetic noise.
  std::vector<Audio> noise;
  /// How many threads to use, the caller's included. The Model is the same for any number.
  std::size_t threads = 1;
  /// Told how far each stage has come, by one thread at a time. It may throw to cancel.
  std::function<void(const char* stage, std::size_t done, std::size_t total)> progress;
};

/// How to train.
struct TrainingOptions : WorkOptions {
  /// "default", "hybrid-vq", "conformity", or the JSON text of a recipe.
  std::string recipe = "default";
  /// Changes to the recipe, such as "scorers.vq.codewords=64".
  std::vector<std::string> settings;
  /// For a "network" scorer: what the network trainer exported. Empty for the built-in network.
  Bytes network;
};

/// Learns all that a recipe needs from eight or more speakers; hundreds do much better. Every
/// method is calibrated on speakers that its cohort, metric and network have not seen.
Model train(const std::vector<Recording>& recordings, const TrainingOptions& options = {});

/// Adds eight or more speakers to the cohort, and refits the calibration to them. The result has
/// the fingerprint of `model`, so existing voiceprints load under it.
Model adapt(const Model& model, const std::vector<Recording>& recordings,
            const WorkOptions& options = {});

}  // namespace sayso
