#include "scorers/input.hpp"

#include "sayso/features/transforms.hpp"

namespace sayso {

InputTransform::InputTransform(const InputSettings& settings) : settings_(settings) {
  if (settings.cepstra == 0) return;
  cosines_ = transpose(cosine_transform(settings.heard_columns, 0, settings.cepstra + 1));
}

std::size_t InputTransform::columns() const {
  const std::size_t statics = settings_.cepstra != 0 ? settings_.cepstra : settings_.columns;
  const std::size_t slopes = settings_.cepstra != 0 ? statics + 1 : statics;
  if (settings_.slopes == Slopes::only) return slopes;
  return settings_.slopes == Slopes::append ? statics + slopes : statics;
}

Matrix InputTransform::operator()(MatrixView block) const {
  const MatrixView heard = block.middle_cols(settings_.first_column, settings_.heard_columns);
  const bool cepstral = !cosines_.empty();
  Matrix frames = cepstral ? multiply(heard, cosines_) : Matrix(heard);
  if (settings_.normalise == Normalise::mean) subtract_mean(frames);
  if (settings_.normalise == Normalise::mean_and_variance) standardise(frames);
  if (!cepstral && heard.cols < settings_.columns) {
    frames = side_by_side(frames, Matrix(heard.rows, settings_.columns - heard.cols));
  }
  if (settings_.slopes == Slopes::only) return deltas(frames);
  // c0 is the level, which says nothing of the speaker.
  const MatrixView statics =
      cepstral ? frames.view().middle_cols(1, settings_.cepstra) : frames.view();
  if (settings_.slopes == Slopes::append) return side_by_side(statics, deltas(frames));
  if (cepstral) return Matrix(statics);
  return frames;
}

}  // namespace sayso
