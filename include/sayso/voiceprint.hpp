/// @file
/// The Voiceprint: one person under one Model.
#pragma once

#include "sayso/model.hpp"

namespace sayso {

struct VoiceprintData;

/// Statistics of a voice, with no audio and no sequence of frames. It is biometric data: see
/// docs/security.md. Immutable: copies share it, and so may threads. It keeps its Model alive.
class Voiceprint {
 public:
  /// From the bytes of a `.vp` file, which are copied.
  /// @throws Error model_mismatch if another Model made it; damaged_data; newer_format.
  static Voiceprint load(const void* bytes, std::size_t size,
                         const Model& model = Model::built_in());
  /// From a `.vp` file.
  static Voiceprint load_file(const std::string& path, const Model& model = Model::built_in());

  /// The bytes of its file.
  Bytes save() const;
  /// Writes its file, atomically and durably, for its owner alone to read.
  void save_file(const std::string& path, Overwrite overwrite = Overwrite::no) const;

  /// The Model that it was made or loaded with.
  const Model& model() const;
  /// The same person under `model`, which must have the fingerprint of this one's.
  Voiceprint under(const Model& model) const;
  /// The seconds of speech that it stands for, updates included.
  float speech_seconds() const;
  /// The background speakers that the cohort mean and min are taken over, nearest first.
  std::vector<std::string> cohort() const;
  /// A JSON object: `fingerprint`, `bytes`, `speech_seconds`, `updated_seconds`, `narrowband`,
  /// `cohort`.
  std::string describe() const;

  /// For the library's own use.
  explicit Voiceprint(std::shared_ptr<const VoiceprintData> data) : data_(std::move(data)) {}
  /// For the library's own use.
  const VoiceprintData& data() const { return *data_; }

 private:
  std::shared_ptr<const VoiceprintData> data_;
};

}  // namespace sayso
