#include "boundary.hpp"

using namespace sayso;
using namespace sayso::capi;

namespace {

// The progress is filled before the step too, so that it is right if the clip is refused.
template <class Step>
sayso_status step_with_progress(sayso_enrollment* enrollment, sayso_progress* progress, Step step) {
  const auto report = [&](const Progress& now) {
    if (progress != nullptr)
      cleared(progress, "progress") = {progress->size, now.speech_seconds, now.percent,
                                       now.ready ? 1 : 0};
  };
  return guard([&] {
    report(SAYSO_VALUE(enrollment).progress());
    report(step(enrollment->value));
  });
}

}  // namespace

sayso_status sayso_enrollment_create(const sayso_model* model,
                                     const sayso_enrollment_options* options,
                                     sayso_enrollment** enrollment) {
  return create(enrollment, [&] {
    if (options == nullptr) return Enrollment(SAYSO_VALUE(model));
    const sayso_enrollment_options& o = read(options, "options");
    return Enrollment(SAYSO_VALUE(model), {!flag(o.unchecked, "unchecked"), or_empty(o.identity)});
  });
}

sayso_status sayso_enrollment_create_update(const sayso_voiceprint* voiceprint,
                                            sayso_enrollment** enrollment) {
  return create(enrollment, [&] { return Enrollment(SAYSO_VALUE(voiceprint)); });
}

sayso_status sayso_enrollment_add(sayso_enrollment* enrollment, const sayso_audio* clip,
                                  sayso_progress* progress) {
  return step_with_progress(enrollment, progress,
                            [&](Enrollment& e) { return e.add(to_view(clip)); });
}

sayso_status sayso_enrollment_feed(sayso_enrollment* enrollment, const sayso_audio* chunk) {
  return guard([&] { SAYSO_VALUE(enrollment).feed(to_view(chunk)); });
}

sayso_status sayso_enrollment_end_clip(sayso_enrollment* enrollment, sayso_progress* progress) {
  return step_with_progress(enrollment, progress, [](Enrollment& e) { return e.end_clip(); });
}

sayso_status sayso_enrollment_discard_clip(sayso_enrollment* enrollment) {
  return guard([&] { SAYSO_VALUE(enrollment).discard_clip(); });
}

sayso_status sayso_enrollment_finish(const sayso_enrollment* enrollment,
                                     sayso_voiceprint** voiceprint) {
  return create(voiceprint, [&] { return SAYSO_VALUE(enrollment).finish(); });
}

void sayso_enrollment_free(sayso_enrollment* enrollment) { delete enrollment; }
