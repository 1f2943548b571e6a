// Names the speaker of a recording, or says "unknown": identify AUDIO VOICEPRINT...
#include <sayso_io.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc < 3) {
    fputs("Usage: identify AUDIO VOICEPRINT...\n", stderr);
    return 2;
  }
  sayso_model* model = NULL;
  sayso_gallery* gallery = NULL;
  sayso_audio* clip = NULL;
  sayso_utterance* utterance = NULL;
  sayso_candidates* candidates = NULL;
  sayso_result result = SAYSO_RESULT_INIT;

  int failed = sayso_model_built_in(&model) || sayso_gallery_create(model, &gallery);
  for (int i = 2; i < argc && !failed; ++i) {
    sayso_voiceprint* member = NULL;
    failed = sayso_voiceprint_load_file(model, argv[i], &member) ||
             sayso_gallery_add(gallery, argv[i], member);
    sayso_voiceprint_free(member);
  }
  failed = failed || sayso_io_read_file(argv[1], &clip) ||
           sayso_utterance_create(model, NULL, &utterance) ||
           sayso_utterance_feed(utterance, clip) || sayso_utterance_finish(utterance) ||
           sayso_gallery_identify(gallery, utterance, NULL, &result, &candidates);

  // Somebody is always the nearest. Only an accept says that it is them.
  const char* name = "unknown";
  if (result.decision == SAYSO_ACCEPT) failed = sayso_candidates_get(candidates, 0, &name, NULL);
  fprintf(failed ? stderr : stdout, "%s\n", failed ? sayso_last_error() : name);

  sayso_candidates_free(candidates);
  sayso_utterance_free(utterance);
  sayso_io_audio_free(clip);
  sayso_gallery_free(gallery);
  sayso_model_free(model);
  return failed ? 2 : result.decision != SAYSO_ACCEPT;
}
