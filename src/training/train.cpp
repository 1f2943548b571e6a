#include <set>

#include "storage/names.hpp"
#include "training/onnx_recipe.hpp"
#include "training/scorer_training.hpp"
#include "training/trials.hpp"

namespace sayso {
namespace {

// The speakers that the network was trained on, whom it tells apart better than any it will meet.
constexpr const char* kNetworkSpeakers = "network/speakers";

Workers workers_of(const WorkOptions& options) {
  require(options.threads >= 1 && options.threads <= 1024,
          "the number of threads must be from 1 to 1024");
  return {options.threads, options.progress};
}

Tensors given_networks(const Recipe& recipe, const TrainingOptions& options) {
  const auto has = [&](const char* type) {
    const auto& scorers = recipe.scorers[kWide];
    return std::any_of(scorers.begin(), scorers.end(), [&](auto& s) { return s.type == type; });
  };
  const Bytes& given = options.network;
  require(given.empty() || has("network") || has("onnx"),
          "a network was given, and the recipe has no \"network\" or \"onnx\" scorer");
  Tensors tensors;
  add_onnx_network(recipe, given, tensors);
  if (has("network")) {
    tensors.take(given.empty() || has("onnx") ? Model::built_in().data().tensors
                                              : read_safetensors(SharedBytes(given)),
                 "network/");
  }
  return tensors;
}

// Each fold is scored by a cohort and a metric made without it. If the rest of the corpus is large
// enough to make those, one fold does.
std::vector<Speakers> choose_folds(const Workshop& shop, const Speakers& speakers,
                                   const Tensors& tensors) {
  const std::vector<std::string> names = get_names(tensors, kNetworkSpeakers);
  const std::set<std::string> seen(names.begin(), names.end());
  Speakers returning, others;
  for (const Speaker* speaker : speakers) {
    if (seen.count(speaker->name) == 0)
      (speaker->sessions.size() > 1 ? returning : others).push_back(speaker);
  }
  const std::size_t most = shop.recipe().training.calibration_speakers;
  Speakers chosen =
      spread_over_sources(returning, others.size() >= most / 2 ? most / 2 : most - others.size());
  for (const Speaker* speaker : spread_over_sources(others, most - chosen.size()))
    chosen.push_back(speaker);
  require(chosen.size() >= 8,
          "the network was trained on these speakers; calibration needs 8 or more that it has not "
          "heard",
          Status::too_little_speech);
  const bool takes_all_sessions = names.empty() && returning.size() >= 12;
  if (2 * chosen.size() <= speakers.size() && !takes_all_sessions) return {chosen};
  std::stable_sort(chosen.begin(), chosen.end(),
                   [](auto a, auto b) { return a->source < b->source; });
  std::vector<Speakers> folds(2);
  for (std::size_t i = 0; i < chosen.size(); ++i) folds[i % 2].push_back(chosen[i]);
  return folds;
}

// `fit(tensors, speakers)` completes a band's scorers from those speakers alone.
template <class Fit>
void calibrate_band(const Workshop& shop, Band band, const Speakers& speakers,
                    const std::vector<Speakers>& folds, const std::vector<FittedMethod>* base,
                    SharedSummaries& shared, Tensors& tensors, Fit fit) {
  Speakers held_out;
  for (const Speakers& fold : folds) held_out.insert(held_out.end(), fold.begin(), fold.end());
  const auto groups = group_by_source(held_out);
  TrialTable table;
  for (const Speakers& fold : folds) {
    Tensors partial = tensors;
    fit(partial, without(speakers, fold));
    add_trials(shop, load_scorers(shop.recipe(), band, partial, shared), band, fold, groups, table);
  }
  fit(tensors, speakers);
  tensors.put(calibration_name(band), fit_methods(shop, table, base));
}

}  // namespace

Model train(const std::vector<Recording>& recordings, const TrainingOptions& options) {
  const Pipeline pipeline(
      fit_recipe_to_onnx(resolve_recipe(options.recipe, options.settings), options.network));
  const Recipe& recipe = pipeline.recipe;
  const Workshop shop{pipeline, workers_of(options)};
  Tensors tensors = given_networks(recipe, options);
  const std::vector<Speaker> corpus = analyse_corpus(shop, recordings, options.noise);
  const Speakers speakers = all_of(corpus);
  const std::vector<Speakers> folds = choose_folds(shop, speakers, tensors);

  SharedSummaries shared;
  const std::size_t count = recipe.scorers[kWide].size();
  std::vector<Tensors> cells(recipe.bands() * count);
  shop.workers.run("Training codebooks", cells.size(), [&](std::size_t i) {
    cells[i] = learn_cells(
        shop, {Band(i / count), recipe.scorers[i / count][i % count], tensors, shared}, speakers);
  });
  for (const Tensors& learnt : cells) tensors.take(learnt, "");

  for (std::size_t b = 0; b < recipe.bands(); ++b) {
    const auto band = static_cast<Band>(b);
    std::vector<SummarySamples> samples;
    for (const ScorerSettings& settings : recipe.scorers[band]) {
      samples.push_back(sample_summaries(shop, {band, settings, tensors, shared}, speakers));
    }
    calibrate_band(shop, band, speakers, folds, nullptr, shared, tensors,
                   [&](Tensors& into, const Speakers& from) {
                     for (std::size_t s = 0; s < count; ++s) {
                       const Trainee trainee{band, recipe.scorers[band][s], into, shared};
                       learn_metric(shop, trainee, samples[s], from);
                       add_background(shop, trainee, from);
                     }
                   });
  }
  return seal_model(pipeline.recipe_text, std::move(tensors));
}

Model adapt(const Model& model, const std::vector<Recording>& recordings,
            const WorkOptions& options) {
  const ModelData& base = model.data();
  const Workshop shop{base, workers_of(options)};
  const std::vector<Speaker> corpus = analyse_corpus(shop, recordings, options.noise);
  const Speakers speakers = all_of(corpus);
  const std::vector<Speakers> folds = choose_folds(shop, speakers, base.tensors);
  Tensors tensors = base.tensors;
  SharedSummaries shared;
  for (std::size_t b = 0; b < base.recipe.bands(); ++b) {
    const auto band = static_cast<Band>(b);
    const auto has_band = [&](const Speaker* speaker) {
      return speaker->sessions[0].takes[0].band <= band;
    };
    // A telephone product has nothing to say about the wide band.
    if (std::count_if(speakers.begin(), speakers.end(), has_band) < 8) continue;
    calibrate_band(shop, band, speakers, folds, &base.fitted[band], shared, tensors,
                   [&](Tensors& into, const Speakers& from) {
                     for (const ScorerSettings& settings : base.recipe.scorers[band])
                       add_background(shop, {band, settings, into, shared}, from);
                   });
  }
  return seal_model(base.recipe_text, std::move(tensors));
}

}  // namespace sayso
