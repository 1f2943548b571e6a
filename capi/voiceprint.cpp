#include "boundary.hpp"

using namespace sayso;
using namespace sayso::capi;

sayso_status sayso_voiceprint_verify(const sayso_voiceprint* voiceprint, const sayso_audio* audio,
                                     const sayso_options* options, sayso_result* result) {
  return answer(
      result, [&] { return verify(SAYSO_VALUE(voiceprint), to_view(audio), to_options(options)); });
}

sayso_status sayso_voiceprint_load(const sayso_model* model, const void* bytes, size_t size,
                                   sayso_voiceprint** voiceprint) {
  return create(voiceprint, [&] { return Voiceprint::load(bytes, size, SAYSO_VALUE(model)); });
}

sayso_status sayso_voiceprint_load_file(const sayso_model* model, const char* path,
                                        sayso_voiceprint** voiceprint) {
  return create(voiceprint,
                [&] { return Voiceprint::load_file(SAYSO_GIVEN(path), SAYSO_VALUE(model)); });
}

sayso_status sayso_voiceprint_save(const sayso_voiceprint* voiceprint, void* buffer,
                                   size_t capacity, size_t* size) {
  return copy_out(buffer, capacity, size, [&] { return SAYSO_VALUE(voiceprint).save(); });
}

sayso_status sayso_voiceprint_save_file(const sayso_voiceprint* voiceprint, const char* path,
                                        int32_t overwrite) {
  return guard(
      [&] { SAYSO_VALUE(voiceprint).save_file(SAYSO_GIVEN(path), to_overwrite(overwrite)); });
}

sayso_status sayso_voiceprint_describe(const sayso_voiceprint* voiceprint, char* buffer,
                                       size_t capacity, size_t* size) {
  return copy_out(buffer, capacity, size,
                  [&] { return SAYSO_VALUE(voiceprint).describe() + '\0'; });
}

void sayso_voiceprint_free(sayso_voiceprint* voiceprint) { delete voiceprint; }
