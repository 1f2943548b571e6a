#include <cstring>

#include "json.hpp"
#include "model_data.hpp"
#include "models/built_in.hpp"
#include "storage/container.hpp"

namespace sayso {
namespace {

std::string fingerprint_of(const Recipe& recipe, const Tensors& tensors) {
  std::vector<std::string_view> parts = {recipe.fingerprint_text};
  for (const auto& [name, tensor] : tensors.tensors) {
    if (name.rfind("cohort/", 0) == 0 || name.rfind("calibration/", 0) == 0) continue;
    parts.push_back(name);
    parts.push_back(tensor.bytes.text());
  }
  return hash_of(parts);
}

}  // namespace

Pipeline::Pipeline(std::string json)
    : recipe_text(std::move(json)),
      recipe(parse_recipe(recipe_text)),
      routine(recipe.front_ends, true) {}

std::size_t Pipeline::frames(double seconds) const {
  return std::lround(seconds * routine.frame_rate());
}

float Pipeline::seconds(std::size_t frames) const {
  return static_cast<float>(static_cast<double>(frames) / routine.frame_rate());
}

AnalyserOptions Pipeline::analyser_options(double max_seconds) const {
  return {recipe.speech.remove_pauses, frames(max_seconds), 0};
}

Band Pipeline::band_of(const FrameVerdict* verdicts, std::size_t count) const {
  return recipe.speech.telephone && is_narrowband(verdicts, count) ? kNarrow : kWide;
}

Scorers load_scorers(const Recipe& recipe, Band band, const Tensors& tensors,
                     SharedSummaries& shared) {
  Scorers scorers;
  for (const ScorerSettings& settings : recipe.scorers[band]) {
    const auto& scorer =
        scorers.emplace_back(load_scorer({settings, kBandNames[band], tensors, shared}));
    require(!settings.uses.background() || scorer->background().size() >= 3,
            "a cohort has fewer than three speakers", Status::damaged_data);
  }
  return scorers;
}

std::string calibration_name(std::size_t band) {
  return std::string("calibration/") + kBandNames[band];
}

ModelData::ModelData(SharedBytes stored_bytes, Tensors stored_tensors)
    : Pipeline(stored_tensors.text("recipe")),
      bytes(std::move(stored_bytes)),
      tensors(std::move(stored_tensors)),
      fingerprint(fingerprint_of(recipe, tensors)) {
  SharedSummaries shared;
  for (std::size_t band = 0; band < recipe.bands(); ++band) {
    scorers.push_back(load_scorers(recipe, Band(band), tensors, shared));
    const MatrixView rows =
        tensors.matrix(calibration_name(band), recipe.methods.size(), FittedMethod::kFloats);
    std::memcpy(static_cast<void*>(fitted.emplace_back(rows.rows).data()), rows.data,
                rows.rows * sizeof(FittedMethod));
  }
}

bool same_model(const Model& a, const Model& b) {
  return stated_checksum(a.data().bytes.text()) == stated_checksum(b.data().bytes.text());
}

Model open_model(const SharedBytes& bytes) {
  return Model(std::make_shared<ModelData>(bytes, unseal(kModelKind, bytes)));
}

Model seal_model(const std::string& recipe_text, Tensors tensors) {
  tensors.metadata = {{"recipe", recipe_text},
                      {"fingerprint", fingerprint_of(parse_recipe(recipe_text), tensors)}};
  return open_model(SharedBytes(seal(kModelKind, std::move(tensors))));
}

Model Model::built_in() {
  static const Model model = open_model(SharedBytes::borrow(built_in_file("default.sayso")));
  return model;
}

Model Model::load(const void* bytes, std::size_t size) {
  return open_model(copy_container(kModelKind, bytes, size));
}

Model Model::load_file(const std::string& path) {
  return load_container(kModelKind, path, open_model);
}

Bytes Model::save() const { return data_->bytes.copy(); }

void Model::save_file(const std::string& path, Overwrite overwrite) const {
  write_file(path, data_->bytes.data.get(), data_->bytes.size,
             {overwrite == Overwrite::yes, false, {}});
}

const std::string& Model::fingerprint() const { return data_->fingerprint; }

std::vector<std::string> Model::methods() const {
  std::vector<std::string> names;
  for (const Method& method : data_->recipe.methods) names.push_back(method.name);
  return names;
}

std::vector<std::string> Model::scorers() const {
  std::vector<std::string> names;
  for (const ScorerSettings& scorer : data_->recipe.scorers[kWide]) names.push_back(scorer.name);
  return names;
}

std::string Model::describe() const {
  const Json json =
      Json::object_t{{"kind", "model"},
                     {"fingerprint", fingerprint()},
                     {"bytes", data_->bytes.size},
                     {"default_method", data_->recipe.methods[data_->recipe.default_method].name},
                     {"methods", methods()},
                     {"scorers", scorers()},
                     {"recipe", parse_json(data_->recipe_text, Status::invalid_recipe)}};
  return json.dump();
}

}  // namespace sayso
