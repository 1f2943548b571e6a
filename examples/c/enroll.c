// Guides a person through enrollment, clip by clip, or adds new speech to their voiceprint:
// enroll new|update VOICEPRINT AUDIO...
#include <sayso_io.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char** argv) {
  const int update = argc > 1 && strcmp(argv[1], "update") == 0;
  if (argc < 4 || (!update && strcmp(argv[1], "new") != 0)) {
    fputs("Usage: enroll new|update VOICEPRINT AUDIO...\n", stderr);
    return 2;
  }
  sayso_model* model = NULL;
  sayso_voiceprint* before = NULL;
  sayso_voiceprint* after = NULL;
  sayso_enrollment* enrollment = NULL;
  sayso_progress progress = SAYSO_PROGRESS_INIT;

  int failed = sayso_model_built_in(&model) ||
               (update ? sayso_voiceprint_load_file(model, argv[2], &before) ||
                             sayso_enrollment_create_update(before, &enrollment)
                       : sayso_enrollment_create(model, NULL, &enrollment));
  for (int i = 3; i < argc && !failed && progress.percent < 100; ++i) {
    sayso_audio* clip = NULL;
    failed = sayso_io_read_file(argv[i], &clip);
    if (failed) break;
    // A refused clip changes nothing: show the speaker why, and go on to the next.
    const sayso_status refusal = sayso_enrollment_add(enrollment, clip, &progress);
    printf("%3d%% %s\n", (int)progress.percent, refusal ? sayso_last_error() : "taken");
    sayso_io_audio_free(clip);
  }
  failed = failed || sayso_enrollment_finish(enrollment, &after) ||
           sayso_voiceprint_save_file(after, argv[2], /*overwrite=*/update);

  if (failed) fprintf(stderr, "%s\n", sayso_last_error());
  sayso_enrollment_free(enrollment);
  sayso_voiceprint_free(after);
  sayso_voiceprint_free(before);
  sayso_model_free(model);
  return failed ? 2 : 0;
}
