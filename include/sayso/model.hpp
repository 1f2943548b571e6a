/// @file
/// The Model: all that was learnt from background speech.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sayso/buffer.hpp"

namespace sayso {

/// What a save does about a file that is already there.
enum class Overwrite {
  no,   ///< Throw Status::file_exists.
  yes,  ///< Replace it, atomically.
};

struct ModelData;

/// Front ends, scorers, cohort and calibration. Immutable: copies share it, and so may threads.
class Model {
 public:
  /// The Model that is compiled into the library.
  static Model built_in();
  /// From the bytes of a `.sayso` file, which are copied.
  static Model load(const void* bytes, std::size_t size);
  /// From a `.sayso` file. Paths are UTF-8 throughout the library.
  static Model load_file(const std::string& path);

  /// The bytes of its file.
  Bytes save() const;
  /// Writes its file, atomically and durably.
  void save_file(const std::string& path, Overwrite overwrite = Overwrite::no) const;

  /// Models with equal fingerprints take each other's voiceprints.
  const std::string& fingerprint() const;
  /// The names that VerifyOptions::method can have, besides "default".
  std::vector<std::string> methods() const;
  /// The names that Utterance::scorer_score takes.
  std::vector<std::string> scorers() const;
  /// A JSON object: `fingerprint`, `bytes`, `default_method`, `methods`, `scorers`, `recipe`.
  std::string describe() const;

  /// For the library's own use.
  explicit Model(std::shared_ptr<const ModelData> data) : data_(std::move(data)) {}
  /// For the library's own use.
  const ModelData& data() const { return *data_; }

 private:
  std::shared_ptr<const ModelData> data_;
};

}  // namespace sayso
