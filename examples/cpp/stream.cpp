// Decides as soon as enough has been heard: stream VOICEPRINT AUDIO
// AUDIO may be "-", for a microphone: arecord -f S16_LE -r 16000 | stream alice.vp -
#include <cstdio>
#include <sayso/io.hpp>
#include <sayso/sayso.hpp>

int main(int argc, char** argv) try {
  sayso::require(argc == 3, "Usage: stream VOICEPRINT AUDIO");
  const auto voiceprint = sayso::Voiceprint::load_file(argv[1]);
  sayso::UtteranceOptions options;
  options.deadline_seconds = 10;
  sayso::Utterance utterance(voiceprint.model(), options);
  sayso::io::Decoder microphone(argv[2]);

  // The false-accept rate holds although we ask after every chunk.
  sayso::Result result;
  while (result.decision == sayso::Decision::insufficient && !result.final) {
    if (const auto chunk = microphone.read()) {
      utterance.feed(*chunk);
    } else {
      utterance.finish();
    }
    result = utterance.verify(voiceprint);
  }
  std::printf("%s after %.1f s of speech\n", sayso::decision_name(result.decision),
              result.speech_seconds);
  return result.accepted() ? 0 : 1;
} catch (const sayso::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
