// Is the owner still the one who speaks? Prints each change: continuous VOICEPRINT AUDIO
// AUDIO may be "-", for a microphone: arecord -f S16_LE -r 16000 | continuous alice.vp -
#include <sayso_io.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("Usage: continuous VOICEPRINT AUDIO\n", stderr);
    return 2;
  }
  sayso_model* model = NULL;
  sayso_voiceprint* voiceprint = NULL;
  sayso_utterance* utterance = NULL;
  sayso_io_decoder* microphone = NULL;
  sayso_audio* chunk = NULL;
  sayso_result result = SAYSO_RESULT_INIT;
  sayso_utterance_options options = SAYSO_UTTERANCE_OPTIONS_INIT;
  options.window_seconds = 5;
  int32_t shown = SAYSO_INSUFFICIENT;
  double seconds = 0, asked_at = 0;

  int failed = sayso_model_built_in(&model) ||
               sayso_voiceprint_load_file(model, argv[1], &voiceprint) ||
               sayso_utterance_create(model, &options, &utterance) ||
               sayso_io_decoder_open(argv[2], &microphone);
  while (!failed) {
    failed = sayso_io_decoder_read(microphone, &chunk) ||
             (chunk && sayso_utterance_feed(utterance, chunk));
    if (failed || !chunk) break;
    // Each question scores the whole window, so twice a second is enough.
    seconds += (double)chunk->frames / chunk->rate;
    if (seconds < asked_at + 0.5) continue;
    asked_at = seconds;
    failed = sayso_utterance_verify(utterance, voiceprint, NULL, &result);
    if (result.decision == shown) continue;
    shown = result.decision;
    printf("%.1f s: %s\n", seconds, sayso_decision_name(shown));
    fflush(stdout);
  }

  if (failed) fprintf(stderr, "%s\n", sayso_last_error());
  sayso_io_decoder_free(microphone);
  sayso_utterance_free(utterance);
  sayso_voiceprint_free(voiceprint);
  sayso_model_free(model);
  return failed ? 2 : 0;
}
