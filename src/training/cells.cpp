#include "sayso/codebooks/kmeans.hpp"
#include "sayso/scorers/supervector.hpp"
#include "training/scorer_training.hpp"

namespace sayso {
namespace {

// The first block of every session, thinned, so that those who talk most do not decide the cells.
Matrix sample_frames(const Workshop& shop, const Trainee& trainee, const Speakers& speakers) {
  constexpr std::size_t kWanted = 250'000;
  const InputTransform input(trainee.settings.input);
  Random random = shop.random(1, 0);
  std::vector<MatrixView> blocks;
  std::size_t total = 0;
  for (const Speaker* speaker : speakers) {
    for (const Session& session : speaker->sessions) {
      const Take* take = session.draw(trainee.band, random);
      if (take == nullptr) continue;
      const std::size_t most = std::max(shop.pipeline.block_frames(), kWanted / speakers.size());
      blocks.push_back(take->frames.view().middle_rows(0, std::min(most, take->frames.rows())));
      total += blocks.back().rows;
    }
  }
  require(total > 0, "all the speech is telephone speech: set speech.telephone=false in the recipe",
          Status::too_little_speech);
  const std::size_t every = total / kWanted + 1;
  Matrix sample;
  for (const MatrixView block : blocks) {
    const Matrix frames = input(block);
    sample.append(
        {frames.data(), (frames.rows() + every - 1) / every, frames.cols(), every * frames.cols()});
  }
  return sample;
}

}  // namespace

Tensors learn_cells(const Workshop& shop, const Trainee& trainee, const Speakers& speakers) {
  const ScorerSettings& settings = trainee.settings;
  const ScorerSource source = trainee.source();
  const std::uint64_t seed = shop.recipe().training.seed;
  Tensors learnt;
  if (settings.type == "vq" && settings.metric == MetricKind::weighted) {
    const std::vector<float> weights = inverse_variances(sample_frames(shop, trainee, speakers));
    learnt.put(source.name("weights"), {weights.data(), 1, weights.size(), weights.size()});
  } else if (settings.type == "conformity") {
    learnt.put(source.name("codewords"),
               kmeans(sample_frames(shop, trainee, speakers), {settings.codewords, 30, seed, {}})
                   .codewords);
  } else if (settings.type == "supervector") {
    const Mixture mixture =
        train_mixture(sample_frames(shop, trainee, speakers), settings.codewords, seed);
    learnt.put(source.name("means"), mixture.means);
    learnt.put(source.name("deviations"), mixture.deviations);
    learnt.put(source.name("weights"), mixture.weights);
  }
  return learnt;
}

}  // namespace sayso
