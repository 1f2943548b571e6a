// Are two recordings of the same person? Nobody is enrolled: compare AUDIO AUDIO
#include <cstdio>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>

int main(int argc, char** argv) try {
  sayso::require(argc == 3, "Usage: compare AUDIO AUDIO");
  const sayso::Result result =
      sayso::compare(sayso::io::read_audio(argv[1]), sayso::io::read_audio(argv[2]));
  std::printf("%s, score %.4f\n", sayso::decision_name(result.decision), result.score);
  return result.accepted() ? 0 : 1;
} catch (const sayso::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
