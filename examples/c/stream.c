// Decides as soon as enough has been heard: stream VOICEPRINT AUDIO
// AUDIO may be "-", for a microphone: arecord -f S16_LE -r 16000 | stream alice.vp -
#include <sayso_io.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("Usage: stream VOICEPRINT AUDIO\n", stderr);
    return 2;
  }
  sayso_model* model = NULL;
  sayso_voiceprint* voiceprint = NULL;
  sayso_utterance* utterance = NULL;
  sayso_io_decoder* microphone = NULL;
  sayso_result result = SAYSO_RESULT_INIT;
  sayso_utterance_options options = SAYSO_UTTERANCE_OPTIONS_INIT;
  options.deadline_seconds = 10;

  int failed = sayso_model_built_in(&model) ||
               sayso_voiceprint_load_file(model, argv[1], &voiceprint) ||
               sayso_utterance_create(model, &options, &utterance) ||
               sayso_io_decoder_open(argv[2], &microphone);
  // The false-accept rate holds although we ask after every chunk.
  while (!failed && result.decision == SAYSO_INSUFFICIENT && !result.is_final) {
    sayso_audio* chunk = NULL;
    failed = sayso_io_decoder_read(microphone, &chunk) ||
             (chunk ? sayso_utterance_feed(utterance, chunk) : sayso_utterance_finish(utterance)) ||
             sayso_utterance_verify(utterance, voiceprint, NULL, &result);
  }

  if (failed) {
    fprintf(stderr, "%s\n", sayso_last_error());
  } else {
    printf("%s after %.1f s of speech\n", sayso_decision_name(result.decision),
           result.speech_seconds);
  }
  sayso_io_decoder_free(microphone);
  sayso_utterance_free(utterance);
  sayso_voiceprint_free(voiceprint);
  sayso_model_free(model);
  return failed ? 2 : result.decision != SAYSO_ACCEPT;
}
