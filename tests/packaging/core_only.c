// The main job with nothing but the core library: core_only enroll|verify VOICEPRINT WAV...
// Each WAV file is 16 kHz, 16-bit mono with a 44-byte header, as pocketsphinx-testdata's are.
#include <sayso.h>
#include <stdio.h>
#include <string.h>

static int16_t samples[1 << 20];

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  size_t count = 0;
  for (int i = 3; i < argc; ++i) {
    FILE* file = fopen(argv[i], "rb");
    if (file == NULL || fseek(file, 44, SEEK_SET) != 0) return 2;
    count += fread(samples + count, sizeof *samples, (1 << 20) - count, file);
    fclose(file);
  }
  const sayso_audio audio = SAYSO_AUDIO_S16(samples, count, 16000, 1);
  sayso_model* model = NULL;
  sayso_enrollment* enrollment = NULL;
  sayso_voiceprint* voiceprint = NULL;
  sayso_result result = SAYSO_RESULT_INIT;

  int failed = sayso_model_built_in(&model);
  if (strcmp(argv[1], "enroll") == 0) {
    failed = failed || sayso_enrollment_create(model, NULL, &enrollment) ||
             sayso_enrollment_add(enrollment, &audio, NULL) ||
             sayso_enrollment_finish(enrollment, &voiceprint) ||
             sayso_voiceprint_save_file(voiceprint, argv[2], 0);
    printf("%s\n", sayso_simd_target());
  } else {
    failed = failed || sayso_voiceprint_load_file(model, argv[2], &voiceprint) ||
             sayso_voiceprint_verify(voiceprint, &audio, NULL, &result);
    printf("%s %.4f\n", sayso_decision_name(result.decision), result.score);
  }
  if (failed) fprintf(stderr, "%s\n", sayso_last_error());
  sayso_voiceprint_free(voiceprint);
  sayso_enrollment_free(enrollment);
  sayso_model_free(model);
  return failed ? 2 : 0;
}
