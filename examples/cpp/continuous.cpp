// Is the owner still the one who speaks? Prints each change: continuous VOICEPRINT AUDIO
// AUDIO may be "-", for a microphone: arecord -f S16_LE -r 16000 | continuous alice.vp -
#include <cstdio>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>

int main(int argc, char** argv) try {
  sayso::require(argc == 3, "Usage: continuous VOICEPRINT AUDIO");
  const auto voiceprint = sayso::Voiceprint::load_file(argv[1]);
  sayso::UtteranceOptions options;
  options.window_seconds = 5;
  sayso::Utterance utterance(voiceprint.model(), options);
  sayso::io::Decoder microphone(argv[2]);

  auto shown = sayso::Decision::insufficient;
  double seconds = 0, asked_at = 0;
  while (const auto chunk = microphone.read()) {
    utterance.feed(*chunk);
    // Each question scores the whole window, so twice a second is enough.
    seconds += static_cast<double>(chunk->frames) / chunk->rate;
    if (seconds < asked_at + 0.5) continue;
    asked_at = seconds;
    const sayso::Decision decision = utterance.verify(voiceprint).decision;
    if (decision == shown) continue;
    shown = decision;
    std::printf("%.1f s: %s\n", seconds, sayso::decision_name(shown));
    std::fflush(stdout);
  }
  return 0;
} catch (const sayso::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
