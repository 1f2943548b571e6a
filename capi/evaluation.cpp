#include "boundary.hpp"
#include "sayso/evaluation/f_test.hpp"
#include "sayso/evaluation/open_test.hpp"

using namespace sayso;
using namespace sayso::capi;

namespace {

Trials to_trials(const sayso_trials* trials) {
  const sayso_trials& t = read(trials, "trials");
  return {t.count, t.scores, t.is_target, t.clients, t.accepted, t.recordings, t.speakers};
}

EvaluationOptions to_evaluation(const sayso_evaluation_options* options) {
  if (options == nullptr) return {};
  const sayso_evaluation_options& o = read(options, "options");
  return {{o.target_prior, o.miss_cost, o.false_accept_cost},
          static_cast<int>(o.resamples),
          o.confidence,
          o.seed};
}

void put(double* to, const Estimate& from) {
  to[0] = from.value;
  to[1] = from.low;
  to[2] = from.high;
}

}  // namespace

sayso_status sayso_trials_evaluate(const sayso_trials* trials,
                                   const sayso_evaluation_options* options,
                                   sayso_evaluation* evaluation) {
  return guard([&] {
    sayso_evaluation& to = cleared(evaluation, "evaluation");
    const Evaluation from = evaluate(to_trials(trials), to_evaluation(options));
    put(to.eer, from.eer);
    put(to.mean_client_eer, from.mean_client_eer);
    put(to.min_dcf, from.min_dcf);
    put(to.cllr, from.cllr);
    put(to.false_accept_rate, from.false_accept_rate);
    put(to.false_reject_rate, from.false_reject_rate);
    to.min_cllr = from.min_cllr;
    to.eer_threshold = from.eer_threshold;
  });
}

sayso_status sayso_trials_open_test(const sayso_trials* development, const sayso_trials* test,
                                    int32_t pooled, double* false_accept_rate,
                                    double* false_reject_rate) {
  return guard([&] {
    const OpenTest outcome =
        open_test(to_trials(development), to_trials(test),
                  flag(pooled, "pooled") ? Thresholds::pooled : Thresholds::per_client);
    *SAYSO_GIVEN(false_accept_rate) = outcome.false_accept_rate;
    *SAYSO_GIVEN(false_reject_rate) = outcome.false_reject_rate;
  });
}

sayso_status sayso_trials_f_test(const sayso_trials* a, const sayso_trials* b, double* f,
                                 double* p) {
  return guard([&] {
    EvaluationOptions plain;
    plain.resamples = 0;
    const Evaluation first = evaluate(to_trials(a), plain), second = evaluate(to_trials(b), plain);
    const std::vector<Comparison> comparisons = compare_systems({&first, &second});
    require(!comparisons.empty(), "the two systems must share two or more clients");
    *SAYSO_GIVEN(f) = comparisons[0].test.f;
    *SAYSO_GIVEN(p) = comparisons[0].test.p;
  });
}
