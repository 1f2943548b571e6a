// Enrollment speech is kept as the evidence of pieces a few seconds long: the "utterances" on which
// Smax is measured, and among which a second speaker is looked for.
#pragma once

#include "decision.hpp"

namespace sayso {

struct Piece {
  Band band = kWide;  ///< The widest that it has.
  float seconds = 0;
  std::array<std::vector<Matrix>, 2> evidence;  ///< By band from `band` on, then by scorer.
};

using Pieces = std::vector<const Piece*>;

/// Equal runs of about `block` frames: at least two once there is a block's worth.
std::vector<MatrixView> cut_into_pieces(MatrixView frames, std::size_t block);

std::vector<Piece> make_pieces(const ModelData& model, const Speech& speech);

Pieces all_of(const std::vector<Piece>& pieces);

/// The wide band is left empty if less than half of the speech has it.
Record make_record(const ModelData& model, const Pieces& pieces);

/// Pieces on the test side of a trial.
class PiecesTest final : public Test {
 public:
  PiecesTest(const ModelData& model, Pieces pieces);
  Matrix evidence(Band in, std::size_t scorer) override;

 private:
  Pieces pieces_;
};

/// The default method's log-likelihood ratio, without its gate, that two sets of pieces are of one
/// person. Prepare the first once to hold it against several.
class Likeness {
 public:
  Likeness(const ModelData& model, Pieces pieces);
  float to(PiecesTest& other);

 private:
  PiecesTest own_;
  Profile profile_;
};

}  // namespace sayso
