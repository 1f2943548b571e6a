// Guides a person through enrollment, clip by clip, or adds new speech to their voiceprint:
// enroll new|update VOICEPRINT AUDIO...
#include <cstdio>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>
#include <string>

int main(int argc, char** argv) try {
  const std::string mode = argc > 3 ? argv[1] : "";
  const bool update = mode == "update";
  sayso::require(update || mode == "new", "Usage: enroll new|update VOICEPRINT AUDIO...");
  sayso::Enrollment enrollment =
      update ? sayso::Enrollment(sayso::Voiceprint::load_file(argv[2])) : sayso::Enrollment();

  for (int i = 3; i < argc && enrollment.progress().percent < 100; ++i) {
    const sayso::Audio clip = sayso::io::read_audio(argv[i]);
    try {
      std::printf("%3d%% taken\n", enrollment.add(clip).percent);
    } catch (const sayso::Error& refusal) {
      // A refused clip changes nothing: show the speaker why, and go on to the next.
      std::printf("%3d%% %s\n", enrollment.progress().percent, refusal.what());
    }
  }
  enrollment.finish().save_file(argv[2], update ? sayso::Overwrite::yes : sayso::Overwrite::no);
  return 0;
} catch (const sayso::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
