#include "boundary.hpp"

using namespace sayso;
using namespace sayso::capi;

sayso_status sayso_model_built_in(sayso_model** model) { return create(model, Model::built_in); }

sayso_status sayso_model_load(const void* bytes, size_t size, sayso_model** model) {
  return create(model, [&] { return Model::load(bytes, size); });
}

sayso_status sayso_model_load_file(const char* path, sayso_model** model) {
  return create(model, [&] { return Model::load_file(SAYSO_GIVEN(path)); });
}

sayso_status sayso_model_save(const sayso_model* model, void* buffer, size_t capacity,
                              size_t* size) {
  return copy_out(buffer, capacity, size, [&] { return SAYSO_VALUE(model).save(); });
}

sayso_status sayso_model_save_file(const sayso_model* model, const char* path, int32_t overwrite) {
  return guard([&] { SAYSO_VALUE(model).save_file(SAYSO_GIVEN(path), to_overwrite(overwrite)); });
}

sayso_status sayso_model_describe(const sayso_model* model, char* buffer, size_t capacity,
                                  size_t* size) {
  return copy_out(buffer, capacity, size, [&] { return SAYSO_VALUE(model).describe() + '\0'; });
}

sayso_status sayso_model_compare(const sayso_model* model, const sayso_audio* a,
                                 const sayso_audio* b, const sayso_options* options,
                                 sayso_result* result) {
  return answer(result, [&] {
    return compare(to_view(a), to_view(b), to_options(options), SAYSO_VALUE(model));
  });
}

void sayso_model_free(sayso_model* model) { delete model; }
