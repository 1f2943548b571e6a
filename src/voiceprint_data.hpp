// A voiceprint as it is stored, and as it is scored.
#pragma once

#include <optional>

#include "model_data.hpp"
#include "sayso/voiceprint.hpp"

namespace sayso {

/// What is stored of a person in one band. With no speech in the band, it is empty.
struct BandRecord {
  float seconds = 0;
  std::vector<Enrolled> original;  ///< By scorer. Updates never change it.
  float added_seconds = 0;         ///< What updates weigh, at most `seconds`.
  std::vector<Matrix> added;       ///< By scorer.
};

struct Record {
  std::string identity;
  std::array<BandRecord, 2> bands;
};

/// A person, ready to be scored.
struct Profile {
  struct InBand {
    float seconds = 0;
    std::vector<std::optional<Client>> clients;  ///< By scorer.
  };
  std::array<InBand, 2> bands;

  /// The band in which a test that has `test` is compared with this person.
  Band band_for(Band test) const { return bands[kWide].clients.empty() ? kNarrow : test; }
};

struct VoiceprintData {
  Model model;
  SharedBytes bytes;
  Profile profile;
};

Profile make_profile(const ModelData& model, const Record& record);

/// What a voiceprint holds, read again from its bytes.
Record record_of(const Voiceprint& voiceprint);

/// A voiceprint always comes from its stored form, so it scores the same before and after a save.
Voiceprint seal_voiceprint(const Model& model, const Record& record);
Voiceprint open_voiceprint(const Model& model, const SharedBytes& bytes);

/// Throws Status::model_mismatch unless `fingerprint`, that of a `what`, is the Model's.
void require_model(const Model& model, const std::string& fingerprint, const char* what);

}  // namespace sayso
