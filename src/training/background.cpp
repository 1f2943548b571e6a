#include "storage/names.hpp"
#include "storage/quantised.hpp"
#include "test_side.hpp"
#include "training/scorer_training.hpp"

namespace sayso {
namespace {

// Of each background speaker, for choosing a VQ client's cohort.
constexpr std::size_t kKeptFrames = 1000;

Speakers choose_members(const Workshop& shop, const ScorerSettings& settings,
                        const Speakers& speakers) {
  const std::size_t least = shop.pipeline.frames(settings.cohort_seconds / 5);
  Speakers talkative;
  std::copy_if(speakers.begin(), speakers.end(), std::back_inserter(talkative),
               [&](const Speaker* speaker) { return speaker->frames >= least; });
  return spread_over_sources(talkative.size() >= 20 ? talkative : speakers,
                             settings.cohort_members);
}

Matrix evidence_of(const Workshop& shop, const Scorer& scorer, Band band, const Speaker& speaker,
                   Random random) {
  const Session& longest = *std::max_element(
      speaker.sessions.begin(), speaker.sessions.end(),
      [](auto& a, auto& b) { return a.takes[0].frames.rows() < b.takes[0].frames.rows(); });
  const Take* take = longest.draw(band, random);
  if (take == nullptr) return {};
  const std::size_t rows =
      std::min(take->frames.rows(), shop.pipeline.frames(scorer.settings().cohort_seconds));
  return BlockEvidence().of(scorer, take->frames.view().middle_rows(0, rows),
                            shop.pipeline.block_frames());
}

Matrix evenly_spaced(const Matrix& frames, std::size_t count) {
  Matrix kept;
  for (std::size_t i = 0; i < count; ++i)
    kept.append(frames.view().middle_rows(i * frames.rows() / count, 1));
  return kept;
}

}  // namespace

void add_background(const Workshop& shop, const Trainee& trainee, const Speakers& speakers) {
  if (!trainee.settings.uses.background()) return;
  const ScorerSource source = trainee.source();
  const auto scorer = load_scorer(source);
  const bool vq = trainee.settings.type == "vq";
  const Speakers members = choose_members(shop, trainee.settings, speakers);
  std::vector<Matrix> models(members.size()), frames(members.size());
  shop.workers.run("Building the cohort", members.size(), [&](std::size_t i) {
    Matrix evidence = evidence_of(shop, *scorer, trainee.band, *members[i], shop.random(3, i));
    if (evidence.empty()) return;
    if (vq) frames[i] = evenly_spaced(evidence, kKeptFrames);
    models[i] =
        vq ? Matrix(scorer->fit(std::move(evidence)).view().middle_cols(0, source.input_columns))
           : scorer->probe(std::move(evidence));
  });

  std::vector<std::string> names = scorer->background();
  const auto extend = [&](const char* part, const std::vector<Matrix>& more, ElementType type) {
    const std::string name = source.cohort_name(part);
    Matrix all = trainee.tensors.has(name) ? get_rounded(trainee.tensors, name, kAnySize, kAnySize)
                                           : Matrix();
    for (const Matrix& rows : more) all.append(rows);
    put_rounded(trainee.tensors, name, all, type);
  };
  extend(vq ? "codewords" : "points", models, vq ? ElementType::f32 : ElementType::i8);
  if (vq) extend("frames", frames, ElementType::f32);
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (!models[i].empty()) names.push_back(members[i]->name);
  }
  require(names.size() >= 3, "too few speakers have speech for a cohort",
          Status::too_little_speech);
  put_names(trainee.tensors, source.cohort_name("names"), names);
}

}  // namespace sayso
