// Enrolls a voice, then checks a recording against it: verify ENROLL_FILE... TEST_FILE
#include <sayso_io.h>
#include <stdio.h>

int main(int argc, char** argv) {
  sayso_model* model = NULL;
  sayso_enrollment* enrollment = NULL;
  sayso_voiceprint* voiceprint = NULL;
  sayso_audio* clip = NULL;
  sayso_result result = SAYSO_RESULT_INIT;

  int failed = sayso_model_built_in(&model) || sayso_enrollment_create(model, NULL, &enrollment);
  for (int i = 1; i < argc - 1 && !failed; ++i) {
    failed = sayso_io_read_file(argv[i], &clip) || sayso_enrollment_add(enrollment, clip, NULL);
    sayso_io_audio_free(clip);
    clip = NULL;
  }
  failed = failed || sayso_enrollment_finish(enrollment, &voiceprint) ||
           sayso_io_read_file(argv[argc - 1], &clip) ||
           sayso_voiceprint_verify(voiceprint, clip, NULL, &result);  // NULL: 1% false accepts

  if (failed) fprintf(stderr, "%s\nUsage: verify ENROLL_FILE... TEST_FILE\n", sayso_last_error());
  if (!failed) printf("%s, score %.4f\n", sayso_decision_name(result.decision), result.score);
  sayso_io_audio_free(clip);
  sayso_voiceprint_free(voiceprint);
  sayso_enrollment_free(enrollment);
  sayso_model_free(model);
  return failed ? 2 : result.decision != SAYSO_ACCEPT;
}
