// What the sweep cannot tell from a type: values out of range, the order of freeing, and messages.
#include <cstring>

#include "capi/host.hpp"
#include "support/threads.hpp"

namespace {

// The status of each function that takes audio, if they all agree.
template <class Spoil>
std::string status_for_audio(Spoil spoil) {
  Host h;
  const sayso_voiceprint* voiceprint = h.voiceprint();
  sayso_enrollment* enrollment = h.enrollment();
  sayso_utterance* utterance = h.utterance();
  spoil(h.caller);
  h.result.decision = SAYSO_ACCEPT;
  const sayso_status status = sayso_voiceprint_verify(voiceprint, &h.caller, nullptr, &h.result);
  CHECK(h.result.decision == SAYSO_INSUFFICIENT);
  CHECK(sayso_model_compare(h.model, &h.reading, &h.caller, nullptr, &h.result) == status);
  CHECK(sayso_enrollment_add(enrollment, &h.caller, nullptr) == status);
  CHECK(sayso_enrollment_feed(enrollment, &h.caller) == status);
  CHECK(sayso_utterance_feed(utterance, &h.caller) == status);
  const sayso_recording recording = SAYSO_RECORDING("somebody", &h.caller), *corpus = &recording;
  CHECK(sayso_model_adapt(h.model, &corpus, 1, nullptr, &h.made.model) == status);
  return name_of(status);
}

template <class Spoil>
std::string status_for_options(Spoil spoil) {
  Host h;
  const sayso_voiceprint* voiceprint = h.voiceprint();
  sayso_utterance* utterance = h.utterance();
  spoil(h.options);
  h.result.decision = SAYSO_ACCEPT;
  const sayso_status status = sayso_voiceprint_verify(voiceprint, &h.caller, &h.options, &h.result);
  CHECK(h.result.decision == SAYSO_INSUFFICIENT);
  CHECK(sayso_utterance_verify(utterance, voiceprint, &h.options, &h.result) == status);
  CHECK(sayso_model_compare(h.model, &h.caller, &h.caller, &h.options, &h.result) == status);
  CHECK(sayso_gallery_identify(h.gallery(), utterance, &h.options, &h.result, &h.made.candidates) ==
        status);
  return name_of(status);
}

const std::vector<double> kWildNumbers = {NAN, INFINITY, -INFINITY, -1};

}  // namespace

TEST_CASE("C gives the results that C++ gives") {
  Host h;
  must(sayso_enrollment_finish(h.ready_enrollment(), &h.made.voiceprint));
  h.options.false_accept_rate = 0.02;
  h.options.method = "hybrid";
  must(sayso_voiceprint_verify(h.made.voiceprint, &h.caller, &h.options, &h.result));
  const sayso::Result r =
      sayso::verify(sayso::enroll({h.s.reading}, models::small()), h.s.caller, {0.02, "hybrid"});
  CHECK(h.result.decision == SAYSO_ACCEPT);
  CHECK(h.result.reason == SAYSO_REASON_ABOVE_THRESHOLD);
  CHECK(std::vector{h.result.score, h.result.threshold, h.result.raw_score,
                    h.result.speech_seconds} ==
        std::vector<double>{r.score, r.threshold, r.raw_score, r.speech_seconds});
  CHECK((h.result.is_final == 1 && h.result.narrowband == 0));
}

TEST_CASE("silence, too little speech, NaN, a null and a missing file each have their own status") {
  Host h;
  sayso::Audio sound = signals::silence(3);
  const sayso_audio audio = c_audio(sound);
  sayso_enrollment* enrollment = h.enrollment();
  const auto check = [](sayso_status status, sayso_status expected, const char* words) {
    CHECK(name_of(status) == name_of(expected));
    CHECK(mentions(sayso_last_error(), words));
  };
  check(sayso_enrollment_add(enrollment, &audio, nullptr), SAYSO_NO_SPEECH, "no speech");
  must(sayso_enrollment_add(enrollment, &h.caller, nullptr));
  check(sayso_enrollment_finish(enrollment, &h.made.voiceprint), SAYSO_TOO_LITTLE_SPEECH, "5.0 s");
  sound.samples[777] = NAN;
  check(sayso_enrollment_add(enrollment, &audio, &h.progress), SAYSO_INVALID_AUDIO, "NaN");
  CHECK(h.progress.speech_seconds > 1);
  check(sayso_enrollment_add(enrollment, nullptr, nullptr), SAYSO_NULL_POINTER, "`audio` is null");
  check(sayso_voiceprint_load_file(h.model, "absent.vp", &h.made.voiceprint), SAYSO_FILE_NOT_FOUND,
        "absent.vp");
}

TEST_CASE("audio that is described wrongly is refused by every function that takes audio") {
  for (const std::int32_t bad : {INT32_MIN, -1, 0, 3}) {
    CHECK(status_for_audio([&](sayso_audio& a) { a.format = bad; }) == "invalid_argument");
    CHECK(status_for_audio([&](sayso_audio& a) { a.rate = bad; }) == "invalid_argument");
  }
  for (const std::int32_t bad : {INT32_MIN, -1, 65, INT32_MAX}) {
    CHECK(status_for_audio([&](sayso_audio& a) { a.channel = bad; }) == "invalid_argument");
    CHECK(status_for_audio([&](sayso_audio& a) { a.channels = bad; }) ==
          (bad > 0 ? "limit_exceeded" : "invalid_argument"));
  }
  CHECK(status_for_audio([](sayso_audio& a) { a.rate = 192001; }) == "invalid_argument");
  CHECK(status_for_audio([](sayso_audio& a) { a.frames = SIZE_MAX; }) == "limit_exceeded");
  CHECK(status_for_audio([](sayso_audio& a) { a.samples = nullptr; }) == "null_pointer");
  CHECK(status_for_audio([](sayso_audio& a) {
          a.samples = static_cast<const char*>(a.samples) + 1;
        }) == "invalid_argument");
  const float spoilt[] = {0, INFINITY};
  CHECK(status_for_audio([&](sayso_audio& a) { a = SAYSO_AUDIO_F32(spoilt, 2, 16000, 1); }) ==
        "invalid_audio");
}

TEST_CASE("an option that is NaN, infinite or out of range is refused") {
  for (const double wild : kWildNumbers) {
    CAPTURE(wild);
    CHECK(status_for_options([&](sayso_options& o) { o.false_accept_rate = wild; }) ==
          "invalid_argument");
    for (const auto field :
         {&sayso_utterance_options::deadline_seconds, &sayso_utterance_options::window_seconds}) {
      Host h;
      h.listening.*field = wild;
      CHECK(sayso_utterance_create(h.model, &h.listening, &h.made.utterance) ==
            SAYSO_INVALID_ARGUMENT);
    }
    using Measuring = sayso_evaluation_options;
    for (const auto field : {&Measuring::target_prior, &Measuring::miss_cost,
                             &Measuring::false_accept_cost, &Measuring::confidence}) {
      Host h;
      h.measuring.*field = wild;
      CHECK(sayso_trials_evaluate(&h.trials, &h.measuring, &h.evaluation) ==
            SAYSO_INVALID_ARGUMENT);
    }
  }
  CHECK(status_for_options([](sayso_options& o) {
          o = {sizeof o, 0, nullptr, 0, 0};
        }) == "invalid_argument");
  CHECK(status_for_options([](sayso_options& o) { o.method = "\xFF"; }) == "unknown_name");
}

TEST_CASE("a count or size past all reason is refused before anything is read") {
  Host h;
  const void* bytes = h.s.buffer.data();
  CHECK(sayso_model_load(bytes, SIZE_MAX, &h.made.model) == SAYSO_LIMIT_EXCEEDED);
  CHECK(sayso_voiceprint_load(h.model, bytes, SIZE_MAX, &h.made.voiceprint) ==
        SAYSO_LIMIT_EXCEEDED);
  CHECK(sayso_gallery_load(h.model, bytes, SIZE_MAX, &h.made.gallery) == SAYSO_LIMIT_EXCEEDED);
  CHECK(sayso_model_load(nullptr, 0, &h.made.model) == SAYSO_DAMAGED_DATA);
  CHECK(sayso_candidates_get(h.candidates(), 3, &h.name, nullptr) == SAYSO_INVALID_ARGUMENT);

  h.enrolling.unchecked = 2;
  CHECK(sayso_enrollment_create(h.model, &h.enrolling, &h.made.enrollment) ==
        SAYSO_INVALID_ARGUMENT);
  h.measuring.resamples = UINT32_MAX;
  CHECK(sayso_trials_evaluate(&h.trials, &h.measuring, &h.evaluation) == SAYSO_INVALID_ARGUMENT);
  h.trials.count = SIZE_MAX;
  CHECK(sayso_trials_evaluate(&h.trials, nullptr, &h.evaluation) == SAYSO_LIMIT_EXCEEDED);
  const auto train = [&](auto spoil) {
    sayso_training_options options = SAYSO_TRAINING_OPTIONS_INIT;
    spoil(options);
    return sayso_model_train(h.s.corpus.data(), h.s.corpus.size(), &options, &h.made.model);
  };
  CHECK(train([](auto& o) { o.threads = SIZE_MAX; }) == SAYSO_INVALID_ARGUMENT);
  CHECK(train([](auto& o) { o.network_size = SIZE_MAX; }) == SAYSO_LIMIT_EXCEEDED);
  CHECK(train([](auto& o) { o.network_size = 1; }) == SAYSO_NULL_POINTER);
  CHECK(train([](auto& o) { o.noise_count = 1; }) == SAYSO_NULL_POINTER);
  CHECK(train([](auto& o) { o.recipe = "\xFF"; }) == SAYSO_INVALID_RECIPE);

  h.options.candidates = h.options.shortlist = SIZE_MAX;
  must(sayso_gallery_identify(h.held.gallery, h.held.utterance, &h.options, &h.result,
                              &h.made.candidates));
  CHECK(sayso_candidates_count(h.made.candidates) == 3);
  CHECK(sayso_candidates_count(nullptr) == 0);
}

TEST_CASE("a buffer that is too small is left alone, and the size is told") {
  Host h;
  const sayso_gallery* gallery = h.gallery();
  const std::string names("voice-13\0voice-3\0voice-4\0", 25);
  std::string buffer(25, '?');
  CHECK(sayso_gallery_names(gallery, buffer.data(), 24, &h.size) == SAYSO_BUFFER_TOO_SMALL);
  CHECK(h.size == 25);
  CHECK(buffer == std::string(25, '?'));
  must(sayso_gallery_names(gallery, buffer.data(), 25, &h.size));
  CHECK(buffer == names);
}

TEST_CASE("handles work on, in whichever order the others are freed") {
  std::array<int, 5> order = {0, 1, 2, 3, 4};
  do {
    Host h;
    Handles& own = h.held;
    must(sayso_model_load(h.s.model_bytes.data(), h.s.model_bytes.size(), &own.model));
    h.model = own.model;
    h.candidates();
    must(sayso_gallery_get(own.gallery, "voice-3", &own.voiceprint));
    must(sayso_enrollment_create_update(own.voiceprint, &own.enrollment));
    for (const int which : order) {
      if (which == 0) sayso_model_free(std::exchange(own.model, nullptr));
      if (which == 1) sayso_voiceprint_free(std::exchange(own.voiceprint, nullptr));
      if (which == 2) sayso_gallery_free(std::exchange(own.gallery, nullptr));
      if (which == 3) sayso_utterance_free(std::exchange(own.utterance, nullptr));
      if (which == 4) sayso_enrollment_free(std::exchange(own.enrollment, nullptr));
      if (own.voiceprint) must(sayso_voiceprint_describe(own.voiceprint, nullptr, 0, &h.size));
      if (own.gallery) must(sayso_gallery_save(own.gallery, nullptr, 0, &h.size));
      if (own.utterance) must(sayso_utterance_feed(own.utterance, &h.caller));
      if (own.enrollment) must(sayso_enrollment_feed(own.enrollment, &h.caller));
    }
    must(sayso_candidates_get(own.candidates, 0, &h.name, nullptr));
    REQUIRE(std::string(h.name) == "voice-3");
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST_CASE("every value has a name, and any other is unknown") {
  CHECK(name_of(SAYSO_INTERNAL_ERROR) == "internal_error");
  CHECK(std::string(sayso_decision_name(SAYSO_REJECT)) == "reject");
  CHECK(std::string(sayso_reason_name(SAYSO_REASON_EMPTY_GALLERY)) == "empty_gallery");
  for (const std::int32_t bad : {INT32_MIN, -1, 28, INT32_MAX}) {
    for (const auto name : {sayso_status_name, sayso_decision_name, sayso_reason_name})
      CHECK(std::string(name(bad)) == "unknown");
  }
}

TEST_CASE("each thread has its own message, and a long one is cut between characters") {
  std::string text;
  for (int i = 0; i < 1000; ++i) text += "é";
  sayso_set_last_error(SAYSO_IO_ERROR, text.c_str());
  in_threads(1, [](int) { sayso_model_built_in(nullptr); });
  CHECK(sayso_last_error() == text.substr(0, 1022));
  sayso_set_last_error(SAYSO_IO_ERROR, nullptr);
  CHECK(*sayso_last_error() == '\0');
}
