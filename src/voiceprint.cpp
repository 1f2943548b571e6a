#include "json.hpp"
#include "storage/container.hpp"
#include "storage/quantised.hpp"
#include "voiceprint_data.hpp"

namespace sayso {
namespace {

std::string tensor_name(std::size_t band, const char* part, const std::string& scorer = "") {
  return std::string(kBandNames[band]) + "/" + part + (scorer.empty() ? "" : "/" + scorer);
}

Record read_record(const Model& model, const SharedBytes& bytes) {
  const Tensors tensors = unseal(kVoiceprintKind, bytes);
  require_model(model, tensors.text("fingerprint"), "voiceprint");
  Record record{tensors.text("identity"), {}};
  const std::size_t bands = model.data().recipe.bands();
  const MatrixView seconds = tensors.matrix("seconds", bands, 2);
  for (std::size_t band = 0; band < bands; ++band) {
    BandRecord& stored = record.bands[band];
    stored.seconds = seconds[band][0];
    stored.added_seconds = seconds[band][1];
    // The last band is the narrowest, which all speech has.
    require(stored.added_seconds >= 0 &&
                (stored.seconds >= 0.01F || (stored.seconds == 0 && band + 1 < bands)),
            "the voiceprint has no speech", Status::damaged_data);
    if (stored.seconds == 0) continue;
    const Scorers& scorers = model.data().scorers[band];
    const MatrixView own = tensors.matrix(tensor_name(band, "spread"), scorers.size(), 3);
    for (std::size_t s = 0; s < scorers.size(); ++s) {
      const auto read = [&](const char* part) {
        const Scorer::Shape shape = scorers[s]->statistics_shape();
        return get_rounded(tensors, tensor_name(band, part, scorers[s]->settings().name),
                           shape.rows, shape.cols);
      };
      stored.original.push_back({read("original"), {own[s][0], own[s][1]}, own[s][2]});
      if (stored.added_seconds > 0) stored.added.push_back(read("added"));
    }
  }
  return record;
}

}  // namespace

void require_model(const Model& model, const std::string& fingerprint, const char* what) {
  if (fingerprint == model.fingerprint()) return;
  throw Error(Status::model_mismatch, std::string("the ") + what + " belongs to Model " +
                                          fingerprint + ", not to this one, " +
                                          model.fingerprint());
}

Profile make_profile(const ModelData& model, const Record& record) {
  Profile profile;
  for (std::size_t band = 0; band < model.recipe.bands(); ++band) {
    const BandRecord& stored = record.bands[band];
    profile.bands[band].seconds = stored.seconds + stored.added_seconds;
    for (std::size_t s = 0; s < stored.original.size(); ++s) {
      const Scorer& scorer = *model.scorers[band][s];
      Enrolled enrolled = stored.original[s];
      if (!stored.added.empty())
        enrolled.statistics = scorer.combine(enrolled.statistics, 1, stored.added[s], 1);
      profile.bands[band].clients.emplace_back(std::in_place, scorer, enrolled, record.identity);
    }
  }
  return profile;
}

Record record_of(const Voiceprint& voiceprint) {
  return read_record(voiceprint.model(), voiceprint.data().bytes);
}

Voiceprint open_voiceprint(const Model& model, const SharedBytes& bytes) {
  return Voiceprint(std::make_shared<VoiceprintData>(
      VoiceprintData{model, bytes, make_profile(model.data(), read_record(model, bytes))}));
}

Voiceprint seal_voiceprint(const Model& model, const Record& record) {
  Tensors tensors;
  tensors.metadata = {{"fingerprint", model.fingerprint()}, {"identity", record.identity}};
  Matrix seconds;
  for (std::size_t band = 0; band < model.data().recipe.bands(); ++band) {
    const BandRecord& stored = record.bands[band];
    seconds.append(Matrix{{stored.seconds, stored.added_seconds}});
    Matrix spread;
    for (std::size_t s = 0; s < stored.original.size(); ++s) {
      const Scorer& scorer = *model.data().scorers[band][s];
      const auto write = [&](const char* part, const Matrix& statistics, ElementType if_large) {
        put_rounded(tensors, tensor_name(band, part, scorer.settings().name), statistics,
                    scorer.statistics_shape().large ? if_large : ElementType::f32);
      };
      const Enrolled& own = stored.original[s];
      write("original", own.statistics, ElementType::i16);
      if (!stored.added.empty()) write("added", stored.added[s], ElementType::i8);
      spread.append(Matrix{{own.smax.published, own.smax.cross_validated, own.consistency}});
    }
    if (!spread.empty()) tensors.put(tensor_name(band, "spread"), spread);
  }
  tensors.put("seconds", seconds);
  return open_voiceprint(model, SharedBytes(seal(kVoiceprintKind, std::move(tensors))));
}

Voiceprint Voiceprint::load(const void* bytes, std::size_t size, const Model& model) {
  return open_voiceprint(model, copy_container(kVoiceprintKind, bytes, size));
}

Voiceprint Voiceprint::load_file(const std::string& path, const Model& model) {
  return load_container(kVoiceprintKind, path,
                        [&](const SharedBytes& bytes) { return open_voiceprint(model, bytes); });
}

Bytes Voiceprint::save() const { return data_->bytes.copy(); }

void Voiceprint::save_file(const std::string& path, Overwrite overwrite) const {
  write_file(path, data_->bytes.data.get(), data_->bytes.size,
             {overwrite == Overwrite::yes, true, {}});
}

const Model& Voiceprint::model() const { return data_->model; }

Voiceprint Voiceprint::under(const Model& model) const {
  return same_model(model, data_->model) ? *this : open_voiceprint(model, data_->bytes);
}

float Voiceprint::speech_seconds() const {
  return data_->profile.bands[model().data().recipe.bands() - 1].seconds;
}

std::vector<std::string> Voiceprint::cohort() const {
  const Band band = data_->profile.band_for(kWide);
  std::vector<std::string> names;
  for (std::size_t s = 0; s < data_->profile.bands[band].clients.size(); ++s) {
    for (const std::size_t member : data_->profile.bands[band].clients[s]->cohort) {
      const std::string& name = model().data().scorers[band][s]->background()[member];
      if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
  }
  return names;
}

std::string Voiceprint::describe() const {
  const Json json = Json::object_t{
      {"kind", "voiceprint"},
      {"fingerprint", model().fingerprint()},
      {"bytes", data_->bytes.size},
      {"speech_seconds", speech_seconds()},
      {"updated_seconds", record_of(*this).bands[model().data().recipe.bands() - 1].added_seconds},
      {"narrowband", data_->profile.band_for(kWide) == kNarrow},
      {"cohort", cohort()}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace sayso
