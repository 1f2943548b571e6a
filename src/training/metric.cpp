#include <map>
#include <set>

#include "kernels/dense.hpp"
#include "pieces.hpp"
#include "sayso/features/transforms.hpp"
#include "scorers/summary.hpp"
#include "spectral.hpp"
#include "storage/quantised.hpp"
#include "training/scorer_training.hpp"

namespace sayso {
namespace {

bool needs_deviations(const ScorerSettings& settings) {
  return settings.nuisance_directions > 0 || settings.metric == MetricKind::weighted ||
         settings.metric == MetricKind::mahalanobis;
}

// Runs of rows with one speaker each, as (first, count).
using Runs = std::vector<std::pair<std::size_t, std::size_t>>;

Runs runs_of(const SummarySamples& samples, const Speakers& speakers) {
  const std::set<const Speaker*> wanted(speakers.begin(), speakers.end());
  Runs runs;
  for (std::size_t row = 0; row < samples.speakers.size(); ++row) {
    if (wanted.count(samples.speakers[row]) == 0) continue;
    if (runs.empty() || samples.speakers[runs.back().first] != samples.speakers[row])
      runs.emplace_back(row, 0);
    ++runs.back().second;
  }
  return runs;
}

Matrix mapped(const Metric& metric, MatrixView rows) {
  Matrix images;
  images.reserve(rows.rows * rows.cols);
  for (std::size_t r = 0; r < rows.rows; ++r) {
    Matrix row(rows.middle_rows(r, 1));
    metric.map(row);
    images.append(row);
  }
  return images;
}

// Each row less its speaker's mean.
Matrix deviations_of(const Workshop& shop, const Metric& metric, const SummarySamples& samples,
                     const Runs& runs) {
  std::vector<std::size_t> starts = {0};
  for (const auto& run : runs) starts.push_back(starts.back() + (run.second > 1 ? run.second : 0));
  require(starts.back() > 0, "no speaker has enough speech to show how a voice varies",
          Status::too_little_speech);
  Matrix deviations(starts.back(), samples.vectors.cols());
  shop.workers.run(nullptr, runs.size(), [&](std::size_t i) {
    if (runs[i].second < 2) return;
    Matrix own = mapped(metric, samples.vectors.view().middle_rows(runs[i].first, runs[i].second));
    subtract_mean(own);
    std::copy(own.begin(), own.end(), deviations[starts[i]]);
  });
  return deviations;
}

// The strongest eigenvectors of X'X, one per row, by subspace iteration with a few to spare.
Matrix strongest_directions(const Workshop& shop, const Matrix& x, std::size_t count) {
  constexpr std::size_t kParts = 16, kPasses = 5;
  Random random = shop.random(2, 0);
  Matrix basis(x.cols(), (count + 23) / 16 * 16);
  for (float& value : basis) value = static_cast<float>(random.uniform(-1, 1));
  const auto orthonormalise = [&] {
    basis = multiply(basis, inverse_root(multiply_transposed(basis, basis)));
  };
  for (std::size_t pass = 0; pass < kPasses; ++pass) {
    std::vector<Matrix> parts(kParts);
    shop.workers.run(nullptr, kParts, [&](std::size_t i) {
      const std::size_t first = i * x.rows() / kParts;
      const MatrixView rows = x.view().middle_rows(first, (i + 1) * x.rows() / kParts - first);
      parts[i] = multiply_transposed(rows, multiply(rows, basis));
    });
    basis = Matrix(basis.rows(), basis.cols());
    for (const Matrix& part : parts) kernels::add_scaled(part.data(), 1, part.size(), basis.data());
    orthonormalise();
  }
  return transpose(basis.view().middle_cols(0, count));
}

// Adds to orthonormal rows the directions in which the sources' means differ, so that sharing a
// source says nothing of a speaker, and all sources' impostors score alike.
void add_source_directions(const Metric& metric, const SummarySamples& samples, const Runs& runs,
                           Matrix& directions) {
  constexpr std::size_t kLeastSpeakers = 20, kMostDirections = 16;
  std::map<std::size_t, Matrix> by_source;
  for (const auto& [first, count] : runs) {
    by_source[samples.speakers[first]->source].append(
        column_means(mapped(metric, samples.vectors.view().middle_rows(first, count))));
  }
  Matrix means;
  for (const auto& [source, speakers] : by_source) {
    if (speakers.rows() >= kLeastSpeakers) means.append(column_means(speakers));
  }
  subtract_mean(means);
  for (std::size_t s = 1; s < std::min(means.rows(), kMostDirections + 1); ++s) {
    Matrix row(means.view().middle_rows(s, 1));
    for (std::size_t d = 0; d < directions.rows(); ++d) {
      const float along = kernels::dot(row.data(), directions[d], row.size());
      kernels::add_scaled(directions[d], -along, row.size(), row.data());
    }
    make_unit(row);
    directions.append(row);
  }
}

}  // namespace

SummarySamples sample_summaries(const Workshop& shop, const Trainee& trainee,
                                const Speakers& speakers) {
  const ScorerSettings& settings = trainee.settings;
  const bool every_piece = needs_deviations(settings);
  if (settings.type == "vq" || !(settings.centre || settings.level_sources || every_piece))
    return {};
  const auto summary = load_summary(trainee.source());
  SummarySamples samples;
  std::vector<MatrixView> pieces;
  // Means alone need little: one piece of each of some hundreds of speakers.
  const std::size_t most = (std::size_t{1} << 28) / summary->layout().dimensions;
  for (const Speaker* speaker :
       spread_over_sources(speakers, every_piece ? speakers.size() : 1000)) {
    const std::size_t limit = std::min(most, every_piece ? most : pieces.size() + 1);
    for (const Session& session : speaker->sessions) {
      for (const Take& take : session.takes) {
        if (take.band > trainee.band) continue;
        for (const MatrixView piece : cut_into_pieces(take.frames, shop.pipeline.block_frames())) {
          if (pieces.size() < limit) pieces.push_back(piece);
        }
      }
    }
    samples.speakers.resize(pieces.size(), speaker);
  }
  const InputTransform input(settings.input);
  samples.vectors.resize(pieces.size(), summary->layout().dimensions);
  shop.workers.run("Summarising", pieces.size(), [&](std::size_t i) {
    const Matrix vector = summary->vector(summary->statistics(input(pieces[i])));
    std::copy(vector.begin(), vector.end(), samples.vectors[i]);
  });
  return samples;
}

void learn_metric(const Workshop& shop, const Trainee& trainee, const SummarySamples& samples,
                  const Speakers& speakers) {
  if (samples.vectors.empty()) return;
  const ScorerSettings& settings = trainee.settings;
  const ScorerSource source = trainee.source();
  const Runs runs = runs_of(samples, speakers);
  require(!runs.empty(), "too few speakers have speech in each band", Status::too_little_speech);
  Metric metric;
  if (settings.metric == MetricKind::hellinger) metric.kind = MetricKind::hellinger;
  if (settings.centre) {
    Matrix means(runs.size(), samples.vectors.cols());
    shop.workers.run(nullptr, runs.size(), [&](std::size_t i) {
      const Matrix mean = column_means(
          mapped(metric, samples.vectors.view().middle_rows(runs[i].first, runs[i].second)));
      std::copy(mean.begin(), mean.end(), means[i]);
    });
    metric.centre = column_means(means);
    trainee.tensors.put(source.name("centre"), metric.centre);
  }
  if (settings.metric == MetricKind::weighted || settings.metric == MetricKind::mahalanobis) {
    const Matrix deviations = deviations_of(shop, metric, samples, runs);
    metric.whitening = (settings.metric == MetricKind::weighted
                            ? weighted_metric(deviations)
                            : mahalanobis_metric(deviations, settings.shrinkage))
                           .whitening;
    trainee.tensors.put(source.name("whitening"), metric.whitening);
  }
  metric.kind = settings.metric;
  Matrix nuisance;
  if (settings.nuisance_directions > 0) {
    nuisance = strongest_directions(shop, deviations_of(shop, metric, samples, runs),
                                    settings.nuisance_directions);
  }
  if (settings.level_sources) add_source_directions(metric, samples, runs, nuisance);
  if (!nuisance.empty())
    put_rounded(trainee.tensors, source.name("nuisance"), nuisance, ElementType::i8);
}

}  // namespace sayso
