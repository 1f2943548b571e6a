// Are two recordings of the same person? Nobody is enrolled: compare AUDIO AUDIO
#include <sayso_io.h>
#include <stdio.h>

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("Usage: compare AUDIO AUDIO\n", stderr);
    return 2;
  }
  sayso_model* model = NULL;
  sayso_audio* first = NULL;
  sayso_audio* second = NULL;
  sayso_result result = SAYSO_RESULT_INIT;

  const int failed = sayso_model_built_in(&model) || sayso_io_read_file(argv[1], &first) ||
                     sayso_io_read_file(argv[2], &second) ||
                     sayso_model_compare(model, first, second, NULL, &result);

  if (failed) fprintf(stderr, "%s\n", sayso_last_error());
  if (!failed) printf("%s, score %.4f\n", sayso_decision_name(result.decision), result.score);
  sayso_io_audio_free(second);
  sayso_io_audio_free(first);
  sayso_model_free(model);
  return failed ? 2 : result.decision != SAYSO_ACCEPT;
}
