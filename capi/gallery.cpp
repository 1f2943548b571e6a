#include "boundary.hpp"

using namespace sayso;
using namespace sayso::capi;

sayso_status sayso_gallery_create(const sayso_model* model, sayso_gallery** gallery) {
  return create(gallery, [&] { return Gallery(SAYSO_VALUE(model)); });
}

sayso_status sayso_gallery_load(const sayso_model* model, const void* bytes, size_t size,
                                sayso_gallery** gallery) {
  return create(gallery, [&] { return Gallery::load(bytes, size, SAYSO_VALUE(model)); });
}

sayso_status sayso_gallery_load_file(const sayso_model* model, const char* path,
                                     sayso_gallery** gallery) {
  return create(gallery, [&] { return Gallery::load_file(SAYSO_GIVEN(path), SAYSO_VALUE(model)); });
}

sayso_status sayso_gallery_save(const sayso_gallery* gallery, void* buffer, size_t capacity,
                                size_t* size) {
  return copy_out(buffer, capacity, size, [&] { return SAYSO_VALUE(gallery).save(); });
}

sayso_status sayso_gallery_save_file(const sayso_gallery* gallery, const char* path,
                                     int32_t overwrite) {
  return guard([&] { SAYSO_VALUE(gallery).save_file(SAYSO_GIVEN(path), to_overwrite(overwrite)); });
}

sayso_status sayso_gallery_add(sayso_gallery* gallery, const char* name,
                               const sayso_voiceprint* voiceprint) {
  return guard([&] { SAYSO_VALUE(gallery).add(SAYSO_GIVEN(name), SAYSO_VALUE(voiceprint)); });
}

sayso_status sayso_gallery_replace(sayso_gallery* gallery, const char* name,
                                   const sayso_voiceprint* voiceprint) {
  return guard([&] { SAYSO_VALUE(gallery).replace(SAYSO_GIVEN(name), SAYSO_VALUE(voiceprint)); });
}

sayso_status sayso_gallery_remove(sayso_gallery* gallery, const char* name) {
  return guard([&] { SAYSO_VALUE(gallery).remove(SAYSO_GIVEN(name)); });
}

sayso_status sayso_gallery_get(const sayso_gallery* gallery, const char* name,
                               sayso_voiceprint** voiceprint) {
  return create(voiceprint, [&] { return SAYSO_VALUE(gallery).get(SAYSO_GIVEN(name)); });
}

sayso_status sayso_gallery_count(const sayso_gallery* gallery, size_t* count) {
  return guard([&] { *SAYSO_GIVEN(count) = SAYSO_VALUE(gallery).size(); });
}

sayso_status sayso_gallery_names(const sayso_gallery* gallery, char* buffer, size_t capacity,
                                 size_t* size) {
  return copy_out(buffer, capacity, size, [&] {
    std::string joined;
    for (const std::string& name : SAYSO_VALUE(gallery).names()) joined += name + '\0';
    return joined;
  });
}

sayso_status sayso_gallery_identify(const sayso_gallery* gallery, sayso_utterance* utterance,
                                    const sayso_options* options, sayso_result* result,
                                    sayso_candidates** candidates) {
  if (candidates != nullptr) *candidates = nullptr;
  return answer(result, [&] {
    SAYSO_GIVEN(candidates);
    Identification found =
        SAYSO_VALUE(gallery).identify(SAYSO_VALUE(utterance), to_options(options));
    *candidates = new sayso_candidates{std::move(found.candidates)};
    return found.result;
  });
}

void sayso_gallery_free(sayso_gallery* gallery) { delete gallery; }

size_t sayso_candidates_count(const sayso_candidates* candidates) {
  return candidates != nullptr ? candidates->value.size() : 0;
}

sayso_status sayso_candidates_get(const sayso_candidates* candidates, size_t index,
                                  const char** name, sayso_result* result) {
  sayso_result unwanted = SAYSO_RESULT_INIT;
  return answer(result != nullptr ? result : &unwanted, [&] {
    *SAYSO_GIVEN(name) = nullptr;
    require(index < SAYSO_VALUE(candidates).size(), "there is no candidate with that index");
    *name = candidates->value[index].name.c_str();
    return candidates->value[index].result;
  });
}

void sayso_candidates_free(sayso_candidates* candidates) { delete candidates; }
