#include "test_side.hpp"

namespace sayso {

Test::Test(const ModelData& model) : model_(&model) {
  for (std::size_t in = 0; in < model.recipe.bands(); ++in)
    probes_[in].resize(model.scorers[in].size());
}

Probe& Test::probe(Band in, std::size_t scorer) {
  std::optional<Probe>& probe = probes_[in][scorer];
  return probe ? *probe : probe.emplace(*model_->scorers[in][scorer], evidence(in, scorer));
}

void Test::forget_probes() {
  for (auto& in : probes_) {
    for (std::optional<Probe>& probe : in) probe.reset();
  }
}

Matrix BlockEvidence::of(const Scorer& scorer, MatrixView frames, std::size_t block,
                         std::size_t settled) {
  const auto closes = [&](std::size_t first, std::size_t of) {
    return first + block + block / 2 <= of;
  };
  while (closes(closed_frames_, std::min(settled, frames.rows))) {
    scorer.merge(closed_, scorer.evidence(frames.middle_rows(closed_frames_, block)));
    closed_frames_ += block;
  }
  Matrix total = closed_;
  for (std::size_t first = closed_frames_; first < frames.rows;) {
    const std::size_t count = closes(first, frames.rows) ? block : frames.rows - first;
    scorer.merge(total, scorer.evidence(frames.middle_rows(first, count)));
    first += count;
  }
  return total;
}

void StreamTest::look_at(const Speech& speech, std::size_t count, std::size_t settled) {
  forget_probes();
  speech_ = &speech;
  count_ = count;
  settled_ = settled;
  band = model().band_of(speech.verdicts.data(), count);
  seconds = model().seconds(speech.speech_frames(0, count));
}

void StreamTest::reset() {
  forget_probes();
  for (std::size_t in = 0; in < model().recipe.bands(); ++in)
    blocks_[in].assign(model().scorers[in].size(), {});
}

Matrix StreamTest::evidence(Band in, std::size_t scorer) {
  return blocks_[in][scorer].of(*model().scorers[in][scorer],
                                speech_->frames.view().middle_rows(0, count_),
                                model().block_frames(), settled_);
}

}  // namespace sayso
