// Enrolls a voice, then checks a recording against it: verify ENROLL_FILE... TEST_FILE
#include <cstdio>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>

int main(int argc, char** argv) try {
  sayso::require(argc > 2, "Usage: verify ENROLL_FILE... TEST_FILE");
  sayso::Enrollment enrollment;
  for (int i = 1; i < argc - 1; ++i) enrollment.add(sayso::io::read_audio(argv[i]));
  const sayso::Voiceprint voiceprint = enrollment.finish();

  const sayso::Result result = sayso::verify(voiceprint, sayso::io::read_audio(argv[argc - 1]));
  std::printf("%s, score %.4f\n", sayso::decision_name(result.decision), result.score);
  return result.accepted() ? 0 : 1;
} catch (const sayso::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
