// The contract that every function of sayso.h keeps. Each has one good call here, which is then
// made again with each argument spoilt in each way that its type allows, and with each allocation
// failing.
#include <cstring>
#include <fstream>
#include <set>

#include "capi/allocations.hpp"
#include "capi/host.hpp"

namespace {

// Marks a pointer that may be null.
template <class T>
struct Maybe {
  T* pointer;
};
template <class T>
Maybe<T> maybe(T* pointer) {
  return {pointer};
}

// Marks a number that must be 0 or 1.
struct Flag {
  std::int32_t value;
};

enum class Fault { none, null, size_zero, size_older, size_huge, newer, newer_in_use, bad_flag };
constexpr int kFaults = 8;

template <class T, class = void>
constexpr bool kHasSize = false;
template <class T>
constexpr bool kHasSize<T, std::void_t<decltype(T::size)>> = true;

// One call, with one argument spoilt or one allocation failing.
struct Attempt {
  template <class... Parameters, class... Arguments>
  void operator()(sayso_status (*function)(Parameters...), Arguments... arguments) {
    if (fault == Fault::none && failing == 0) (list_faults(arguments), ...);
    place = 0;
    const std::tuple<Parameters...> passed{pass(arguments, next_fault())...};
    sayso_set_last_error(SAYSO_OK, "");
    allocations::Watch& watch = allocations::watch();
    const std::size_t before = watch.count;
    watch.fail_at = failing == 0 ? 0 : before + failing;
    status = std::apply(function, passed);
    watch.fail_at = 0;
    allocated = watch.count - before;
    if (status != SAYSO_OUT_OF_MEMORY) return;
    after_failure();
    retried = std::apply(function, passed);
  }

  Fault next_fault() { return place++ == spoilt ? fault : Fault::none; }

  template <class Argument>
  void list_faults(Argument argument) {
    for (int each = 1; each < kFaults; ++each) {
      Attempt dry;
      dry.pass(argument, Fault{each});
      if (dry.expected) faults.emplace_back(place, Fault{each});
    }
    ++place;
  }

  template <class T>
  T pass(T number, Fault) {
    return number;
  }
  std::int32_t pass(Flag flag, Fault with) {
    if (with != Fault::bad_flag) return flag.value;
    expected = SAYSO_INVALID_ARGUMENT;
    return 2;
  }
  template <class T>
  T* pass(Maybe<T> optional, Fault with) {
    T* pointer = pass(optional.pointer, with);
    if (with == Fault::null) expected = SAYSO_OK;
    return pointer;
  }
  template <class T>
  T* pass(T* pointer, Fault with) {
    if (with == Fault::null) {
      expected = SAYSO_NULL_POINTER;
      return nullptr;
    }
    if constexpr (kHasSize<T>) {
      if (with != Fault::none && with != Fault::bad_flag) return resized(pointer, with);
    }
    return pointer;
  }

  // A copy in a block of the size that it states, so that a sanitizer sees any step past it.
  template <class T>
  T* resized(T* value, Fault with) {
    constexpr bool is_filled = std::is_same_v<T, sayso_result> ||
                               std::is_same_v<T, sayso_progress> ||
                               std::is_same_v<T, sayso_evaluation>;
    const bool newer = with == Fault::newer || with == Fault::newer_in_use;
    copy.assign(sizeof(T) / 8 + (newer ? 2 : with == Fault::size_older ? -1 : 0), 0);
    std::memcpy(copy.data(), value, std::min(sizeof(T), 8 * copy.size()));
    copy[0] = with == Fault::size_zero ? 0 : with == Fault::size_huge ? SIZE_MAX : 8 * copy.size();
    if (with == Fault::newer_in_use) copy.back() = 1;
    expected = !newer                                      ? SAYSO_INVALID_ARGUMENT
               : with == Fault::newer_in_use && !is_filled ? SAYSO_NEWER_FORMAT
                                                           : SAYSO_OK;
    must_clear = newer && is_filled;
    return reinterpret_cast<T*>(copy.data());
  }

  std::size_t spoilt = 0, failing = 0;
  Fault fault = Fault::none;
  std::function<void()> after_failure;

  std::size_t place = 0, allocated = 0;
  std::vector<std::pair<std::size_t, Fault>> faults;  // Those that apply, by argument.
  std::optional<sayso_status> expected;  // Nothing if the fault does not apply to the argument.
  sayso_status status = SAYSO_OK, retried = SAYSO_OK;
  std::vector<std::uint64_t> copy;
  bool must_clear = false;
};

struct Call {
  std::string name;
  void (*make)(Host&, Attempt&);
};

#define CALL(function, ...)                                                        \
  Call {                                                                           \
#function, [](Host & h, Attempt & attempt) { attempt(function, __VA_ARGS__); } \
  }
#define BYTES(of) h.s.of.data(), h.s.of.size()
#define BUFFER maybe(h.s.buffer.data()), h.s.buffer.size(), &h.size
#define FIXTURE(extension) SAYSO_TESTS_DIR "/fixtures/version-1." extension

const sayso_training_options* with_quick_recipe(Host& host) {
  host.training.recipe =
      R"({"front_ends": {"f": {"bands": 12}}, "scorers": {"s": {"type": "mean", "cepstra": 4}}})";
  return &host.training;
}

const std::vector<Call> kCalls = {
    CALL(sayso_model_built_in, &h.made.model),
    CALL(sayso_model_load, BYTES(model_bytes), &h.made.model),
    CALL(sayso_model_load_file, FIXTURE("sayso"), &h.made.model),
    CALL(sayso_model_save, h.model, BUFFER),
    CALL(sayso_model_save_file, h.model, h.s.path.c_str(), Flag{1}),
    CALL(sayso_model_describe, h.model, BUFFER),
    CALL(sayso_model_compare, h.model, &h.caller, &h.caller, maybe(&h.options), &h.result),
    CALL(sayso_model_train, BYTES(corpus), maybe(with_quick_recipe(h)), &h.made.model),
    CALL(sayso_model_adapt, h.model, BYTES(corpus), maybe(&h.training), &h.made.model),

    CALL(sayso_voiceprint_verify, h.voiceprint(), &h.caller, maybe(&h.options), &h.result),
    CALL(sayso_voiceprint_load, h.model, BYTES(voiceprint_bytes), &h.made.voiceprint),
    CALL(sayso_voiceprint_load_file, h.model, FIXTURE("vp"), &h.made.voiceprint),
    CALL(sayso_voiceprint_save, h.voiceprint(), BUFFER),
    CALL(sayso_voiceprint_save_file, h.voiceprint(), h.s.path.c_str(), Flag{1}),
    CALL(sayso_voiceprint_describe, h.voiceprint(), BUFFER),

    CALL(sayso_enrollment_create, h.model, maybe(&h.enrolling), &h.made.enrollment),
    CALL(sayso_enrollment_create_update, h.voiceprint(), &h.made.enrollment),
    CALL(sayso_enrollment_add, h.enrollment(), &h.reading, maybe(&h.progress)),
    CALL(sayso_enrollment_feed, h.enrollment(), &h.caller),
    CALL(sayso_enrollment_end_clip, h.fed_enrollment(), maybe(&h.progress)),
    CALL(sayso_enrollment_discard_clip, h.fed_enrollment()),
    CALL(sayso_enrollment_finish, h.ready_enrollment(), &h.made.voiceprint),

    CALL(sayso_utterance_create, h.model, maybe(&h.listening), &h.made.utterance),
    CALL(sayso_utterance_feed, h.utterance(), (h.reading.rate = 44100, &h.reading)),
    CALL(sayso_utterance_finish, h.utterance()),
    CALL(sayso_utterance_reset, h.utterance()),
    CALL(sayso_utterance_verify, h.utterance(), h.voiceprint(), maybe(&h.options), &h.result),
    CALL(sayso_utterance_scorer_score, h.utterance(), h.voiceprint(), "cells", &h.number),

    CALL(sayso_gallery_create, h.model, &h.made.gallery),
    CALL(sayso_gallery_load, h.model, BYTES(gallery_bytes), &h.made.gallery),
    CALL(sayso_gallery_load_file, h.model, FIXTURE("gallery"), &h.made.gallery),
    CALL(sayso_gallery_save, h.gallery(), BUFFER),
    CALL(sayso_gallery_save_file, h.gallery(), h.s.path.c_str(), Flag{1}),
    CALL(sayso_gallery_add, h.gallery(), "somebody with a long name", h.voiceprint()),
    CALL(sayso_gallery_replace, h.gallery(), "voice-4", h.voiceprint()),
    CALL(sayso_gallery_remove, h.gallery(), "voice-3"),
    CALL(sayso_gallery_get, h.gallery(), "voice-3", &h.made.voiceprint),
    CALL(sayso_gallery_count, h.gallery(), &h.size),
    CALL(sayso_gallery_names, h.gallery(), BUFFER),
    CALL(sayso_gallery_identify, h.gallery(), h.utterance(), maybe(&h.options), &h.result,
         &h.made.candidates),
    CALL(sayso_candidates_get, h.candidates(), std::size_t{0}, &h.name, maybe(&h.result)),

    CALL(sayso_trials_evaluate, &h.trials, maybe((h.measuring.resamples = 5, &h.measuring)),
         &h.evaluation),
    CALL(sayso_trials_open_test, &h.trials, &h.trials, Flag{0}, &h.number, &h.other_number),
    CALL(sayso_trials_f_test, &h.trials, &h.trials, &h.number, &h.other_number),
};

bool left_nothing(const Host& host) {
  return *sayso_last_error() != '\0' && host.made.empty() && host.result.decision != SAYSO_ACCEPT &&
         host.s.folder.entries() <= 1;
}

Attempt good_attempt(const Call& call) {
  Host host;
  Attempt attempt;
  call.make(host, attempt);
  INFO(call.name << ": " << sayso_last_error());
  REQUIRE(attempt.status == SAYSO_OK);
  return attempt;
}

// Fails each of a call's first `every` allocations in turn, and then `spread` of the others.
// Training is slow, so it is sampled, and only when the other calls are swept whole.
void fail_allocations(std::size_t every, std::size_t spread) {
  for (const Call& call : kCalls) {
    const bool trains = call.name == "sayso_model_train" || call.name == "sayso_model_adapt";
    if (trains && every != SIZE_MAX) continue;
    good_attempt(call);  // Whatever is made on first use is no leak.
    const std::size_t count = good_attempt(call).allocated;
    for (std::size_t n = 1; n <= count; n += n < (trains ? 10 : every) ? 1 : count / spread + 1) {
      Attempt attempt;
      bool clean = true;
      const std::ptrdiff_t live = allocations::watch().live_bytes;
      {
        Host host;
        attempt.failing = n;
        attempt.after_failure = [&] { clean = left_nothing(host); };
        call.make(host, attempt);
      }
      const std::ptrdiff_t leaked = allocations::watch().live_bytes - live;
      CAPTURE(call.name, n, count, attempt.status, attempt.retried, clean, leaked);
      // The standard library's sorts can do without their memory, and a failed clip is forgotten.
      const bool reported = attempt.status == SAYSO_OUT_OF_MEMORY || attempt.status == SAYSO_OK;
      const bool recovered =
          attempt.retried == SAYSO_OK ||
          (call.name == "sayso_enrollment_end_clip" && attempt.retried == SAYSO_NO_SPEECH);
      const bool kept = reported && recovered && clean && leaked == 0;
      CHECK(kept);
      if (!kept) break;
    }
  }
}

}  // namespace

TEST_CASE("the sweep has every function of the header that can fail") {
  std::set<std::string> declared, swept = {"sayso_set_last_error"};
  std::ifstream header(SAYSO_TESTS_DIR "/../capi/sayso.h");
  const std::string opening = "SAYSO_API sayso_status ";
  for (std::string line; std::getline(header, line);) {
    if (line.rfind(opening, 0) == 0)
      declared.insert(line.substr(opening.size(), line.find('(') - opening.size()));
  }
  for (const Call& call : kCalls) swept.insert(call.name);
  CHECK(swept == declared);
}

TEST_CASE("each null pointer, struct size and flag gets its status, and a failure leaves nothing") {
  for (const Call& call : kCalls) {
    for (const auto& fault : good_attempt(call).faults) {
      Host host;
      Attempt attempt;
      std::tie(attempt.spoilt, attempt.fault) = fault;
      call.make(host, attempt);
      CAPTURE(call.name, attempt.spoilt, attempt.fault, sayso_last_error());
      CHECK(name_of(attempt.status) == name_of(attempt.expected.value()));
      if (attempt.status != SAYSO_OK) CHECK(left_nothing(host));
      if (attempt.must_clear) CHECK(attempt.copy.back() == 0);
    }
  }
}

TEST_CASE("a failed allocation is reported, leaks nothing, and the call can be made again") {
  fail_allocations(5, 5);
}

TEST_CASE("the same holds for every allocation of every call, and a sample of training's",
          "[slow]") {
  fail_allocations(SIZE_MAX, 25);
}
