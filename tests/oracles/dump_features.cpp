// Prints a front end's features, a line for each frame, for comparison with other implementations.
#include <cstdio>
#include <string>

#include "recipe.hpp"
#include "sayso/features/transforms.hpp"

namespace {

constexpr const char* kUsage =
    R"(usage: dump_features FRONT_END RATE [TRANSFORM...] < mono-float32.raw
  FRONT_END  a front end as a recipe has it, such as '{"kind": "mel-cepstra"}';
             a preset: wespeaker, 3d-speaker or nemo; or a built-in recipe's name
  RATE       of the samples, in Hz
  TRANSFORM  mean, mean-and-variance or deltas, applied in order
)";

sayso::FrontEnd named_front_end(const std::string& name) {
  const bool is_json = name.find('{') != std::string::npos;
  if (!is_json && name != "default" && name != "hybrid-vq" && name != "conformity") {
    return sayso::front_end_preset(name);
  }
  const std::string recipe =
      is_json ? R"({"scorers": {"s": {"type": "mean"}}, "front_ends": {"f": )" + name + "}}"
              : sayso::resolve_recipe(name, {});
  return sayso::parse_recipe(recipe).front_ends[0];
}

void transform(const std::string& name, sayso::Matrix& frames) {
  if (name == "mean") return sayso::subtract_mean(frames);
  if (name == "mean-and-variance") return sayso::standardise(frames);
  sayso::require(name == "deltas", "a transform is mean, mean-and-variance or deltas");
  frames = sayso::deltas(frames);
}

}  // namespace

int main(int argc, char** argv) try {
  sayso::require(argc >= 3, kUsage);
  const sayso::FrontEnd front_end = named_front_end(argv[1]);
  sayso::Audio audio{{}, std::stoi(argv[2]), 1};
  for (float sample = 0; std::fread(&sample, sizeof sample, 1, stdin) == 1;) {
    audio.samples.push_back(sample);
  }
  sayso::Matrix frames = sayso::extract_features(front_end, audio);
  for (int i = 3; i < argc; ++i) transform(argv[i], frames);
  for (std::size_t t = 0; t < frames.rows(); ++t) {
    for (std::size_t c = 0; c < frames.cols(); ++c) {
      std::printf("%.9g%c", frames[t][c], c + 1 < frames.cols() ? '\t' : '\n');
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
