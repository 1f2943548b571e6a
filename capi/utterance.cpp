#include "boundary.hpp"

using namespace sayso;
using namespace sayso::capi;

sayso_status sayso_utterance_create(const sayso_model* model,
                                    const sayso_utterance_options* options,
                                    sayso_utterance** utterance) {
  return create(utterance, [&] {
    if (options == nullptr) return Utterance(SAYSO_VALUE(model));
    const sayso_utterance_options& o = read(options, "options");
    return Utterance(SAYSO_VALUE(model), UtteranceOptions{o.deadline_seconds, o.window_seconds});
  });
}

sayso_status sayso_utterance_feed(sayso_utterance* utterance, const sayso_audio* chunk) {
  return guard([&] { SAYSO_VALUE(utterance).feed(to_view(chunk)); });
}

sayso_status sayso_utterance_finish(sayso_utterance* utterance) {
  return guard([&] { SAYSO_VALUE(utterance).finish(); });
}

sayso_status sayso_utterance_reset(sayso_utterance* utterance) {
  return guard([&] { SAYSO_VALUE(utterance).reset(); });
}

sayso_status sayso_utterance_verify(sayso_utterance* utterance, const sayso_voiceprint* voiceprint,
                                    const sayso_options* options, sayso_result* result) {
  return answer(result, [&] {
    return SAYSO_VALUE(utterance).verify(SAYSO_VALUE(voiceprint), to_options(options));
  });
}

sayso_status sayso_utterance_scorer_score(sayso_utterance* utterance,
                                          const sayso_voiceprint* voiceprint, const char* scorer,
                                          double* score) {
  return guard([&] {
    *SAYSO_GIVEN(score) = Result().raw_score;
    *score = SAYSO_VALUE(utterance).scorer_score(SAYSO_VALUE(voiceprint), SAYSO_GIVEN(scorer));
  });
}

void sayso_utterance_free(sayso_utterance* utterance) { delete utterance; }
