// From a block of the analyser's rows to the frames that one scorer sees.
#pragma once

#include "scorers/settings.hpp"

namespace sayso {

class InputTransform {
 public:
  explicit InputTransform(const InputSettings& settings);

  std::size_t columns() const;
  Matrix operator()(MatrixView block) const;

 private:
  InputSettings settings_;
  Matrix cosines_;  // [bands, cepstra]
};

}  // namespace sayso
