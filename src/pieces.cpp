#include "pieces.hpp"

namespace sayso {

std::vector<MatrixView> cut_into_pieces(MatrixView frames, std::size_t block) {
  const std::size_t count =
      frames.rows < block ? 1 : std::max<std::size_t>(2, (frames.rows + block / 2) / block);
  std::vector<MatrixView> pieces;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t first = i * frames.rows / count;
    pieces.push_back(frames.middle_rows(first, (i + 1) * frames.rows / count - first));
  }
  return pieces;
}

std::vector<Piece> make_pieces(const ModelData& model, const Speech& speech) {
  const Band band = model.band_of(speech.verdicts.data(), speech.verdicts.size());
  std::vector<Piece> pieces;
  std::size_t first = 0;
  for (const MatrixView frames : cut_into_pieces(speech.frames, model.block_frames())) {
    Piece& piece = pieces.emplace_back();
    piece.band = band;
    piece.seconds = model.seconds(speech.speech_frames(first, frames.rows));
    first += frames.rows;
    for (std::size_t in = band; in < model.recipe.bands(); ++in) {
      for (const auto& scorer : model.scorers[in])
        piece.evidence[in].push_back(scorer->evidence(frames));
    }
  }
  return pieces;
}

Pieces all_of(const std::vector<Piece>& pieces) {
  Pieces pointers;
  for (const Piece& piece : pieces) pointers.push_back(&piece);
  return pointers;
}

Record make_record(const ModelData& model, const Pieces& pieces) {
  Record record;
  for (std::size_t band = model.recipe.bands(); band-- > 0;) {
    Pieces heard;
    float seconds = 0;
    for (const Piece* piece : pieces) {
      if (piece->band > band) continue;
      heard.push_back(piece);
      seconds += piece->seconds;
    }
    if (2 * seconds < record.bands[kNarrow].seconds) break;
    record.bands[band].seconds = seconds;
    for (std::size_t s = 0; s < model.scorers[band].size(); ++s) {
      std::vector<const Matrix*> evidence;
      for (const Piece* piece : heard) evidence.push_back(&piece->evidence[band][s]);
      record.bands[band].original.push_back(enroll_pieces(*model.scorers[band][s], evidence));
    }
  }
  return record;
}

PiecesTest::PiecesTest(const ModelData& model, Pieces pieces)
    : Test(model), pieces_(std::move(pieces)) {
  for (const Piece* piece : pieces_) {
    band = std::max(band, piece->band);
    seconds += piece->seconds;
  }
}

Matrix PiecesTest::evidence(Band in, std::size_t scorer) {
  Matrix total;
  for (const Piece* piece : pieces_)
    model().scorers[in][scorer]->merge(total, piece->evidence[in][scorer]);
  return total;
}

Likeness::Likeness(const ModelData& model, Pieces pieces) : own_(model, std::move(pieces)) {}

float Likeness::to(PiecesTest& other) {
  const ModelData& model = own_.model();
  const Band band = std::max(own_.band, other.band);
  const std::size_t method = model.recipe.default_method;
  auto& clients = profile_.bands[band].clients;
  clients.resize(model.scorers[band].size());
  for (const Term& term : model.recipe.methods[method].terms) {
    if (clients[term.scorer]) continue;
    const Scorer& scorer = *model.scorers[band][term.scorer];
    clients[term.scorer].emplace(scorer, Enrolled{scorer.fit(own_.evidence(band, term.scorer)), {}},
                                 "");
  }
  const Durations durations{std::max(other.seconds, 0.1F), std::max(own_.seconds, 0.1F)};
  return model.fitted[band][method].calibration.log_likelihood_ratio(
      fused_score(profile_, other, band, method), durations);
}

}  // namespace sayso
