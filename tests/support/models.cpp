#include "support/models.hpp"

#include "storage/file.hpp"
#include "support/signals.hpp"

namespace models {

std::vector<sayso::Recording> background(std::size_t count, std::uint64_t first) {
  std::vector<sayso::Recording> recordings;
  for (std::uint64_t speaker = first; speaker < first + count; ++speaker) {
    for (const std::uint64_t take : {0, 1}) {
      recordings.push_back({"voice-" + std::to_string(speaker), std::to_string(take), "",
                            [=] { return signals::voice(speaker, 8, take); }});
    }
  }
  return recordings;
}

const char* const kSmallRecipe = R"({
  "front_ends": {"bands": {"bands": 24}},
  "speech": {"telephone": true},
  "scorers": {
    "vq": {"type": "vq", "cepstra": 6, "codewords": 8, "metric": "dw", "cohort": {"members": 4, "size": 2}},
    "mean": {"type": "mean", "cepstra": 14, "metric": "dm", "shrinkage": 0.01},
    "cells": {"type": "conformity", "cepstra": 8, "slopes": "append", "codewords": 16,
              "metric": "hellinger"},
    "super": {"type": "supervector", "cepstra": 14, "codewords": 8, "metric": "cosine",
              "nuisance_directions": 2}
  },
  "methods": {
    "cheap": {"terms": {"mean": "none"}},
    "hybrid": {"terms": {"vq": "cohort-min"}, "gate": {"smax": "published", "k": 2}},
    "pair": {"terms": {"vq": "cohort-mean", "cells": "none"}, "prefilter": {"method": "cheap"}},
    "default": {"terms": {"super": "adaptive", "mean": "none"}, "fusion": "logistic",
                "gate": {"scorer": "vq", "k": 3}}
  }
})";

sayso::Bytes fixture(const std::string& name) {
  return sayso::read_file(SAYSO_TESTS_DIR "/fixtures/" + name, 1 << 20);
}

const sayso::Model& small() {
  static const sayso::Model model =
      sayso::Model::load_file(SAYSO_TESTS_DIR "/fixtures/version-1.sayso");
  return model;
}

sayso::Voiceprint voiceprint_of(std::uint64_t speaker, const sayso::Model& model) {
  sayso::Enrollment enrollment(model, {false, ""});
  enrollment.add(signals::voice(speaker, 12));
  return enrollment.finish();
}

sayso::Audio test_clip(std::uint64_t speaker) { return signals::voice(speaker, 4, 9); }

const sayso::Voiceprint& reader_voiceprint() {
  static const sayso::Voiceprint voiceprint =
      sayso::enroll({signals::reader()[0], signals::reader()[1], signals::reader()[2]});
  return voiceprint;
}

}  // namespace models
