// What a host program holds while it calls the C interface: one of everything, made on first use.
#pragma once

#include <optional>

#include "sayso.h"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/models.hpp"
#include "support/signals.hpp"

inline sayso_audio c_audio(const sayso::Audio& audio) {
  return SAYSO_AUDIO_F32(audio.samples.data(), audio.frames(), audio.rate, audio.channels);
}

inline std::string name_of(sayso_status status) { return sayso_status_name(status); }

/// Unlike REQUIRE, it allocates nothing.
inline void must(sayso_status status) {
  if (status != SAYSO_OK) throw std::logic_error(sayso_last_error());
}

/// What is costly to make, and never changes.
struct Supplies {
  Supplies() {
    for (const sayso::Recording& recording : background) sounds.push_back(recording.load());
    for (const sayso::Audio& sound : sounds) clips.push_back(c_audio(sound));
    for (std::size_t i = 0; i < clips.size(); ++i)
      recordings.push_back(SAYSO_RECORDING(background[i].speaker.c_str(), &clips[i]));
    for (const sayso_recording& recording : recordings) corpus.push_back(&recording);
    must(sayso_model_load(model_bytes.data(), model_bytes.size(), &model));
  }
  ~Supplies() { sayso_model_free(model); }

  sayso::Bytes model_bytes = models::fixture("version-1.sayso"),
               voiceprint_bytes = models::fixture("version-1.vp"),
               gallery_bytes = models::fixture("version-1.gallery");
  sayso_model* model = nullptr;
  sayso::Audio reading = signals::voice(models::kAlice, 7.5, 2),
               caller = signals::voice(models::kAlice, 2.5, 9);
  std::vector<sayso::Recording> background = models::background(8, 200);
  std::vector<sayso::Audio> sounds;
  std::vector<sayso_audio> clips;
  std::vector<sayso_recording> recordings;
  std::vector<const sayso_recording*> corpus;
  std::vector<char> buffer = std::vector<char>(1 << 20);
  Folder folder;
  std::string path = folder / "saved";
};

inline Supplies& supplies() {
  static Supplies all;
  return all;
}

/// Handles for a call to take, or to fill.
struct Handles {
  Handles() = default;
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
  ~Handles() {
    sayso_model_free(model);
    sayso_voiceprint_free(voiceprint);
    sayso_enrollment_free(enrollment);
    sayso_utterance_free(utterance);
    sayso_gallery_free(gallery);
    sayso_candidates_free(candidates);
  }
  bool empty() const {
    return !model && !voiceprint && !enrollment && !utterance && !gallery && !candidates;
  }

  sayso_model* model = nullptr;
  sayso_voiceprint* voiceprint = nullptr;
  sayso_enrollment* enrollment = nullptr;
  sayso_utterance* utterance = nullptr;
  sayso_gallery* gallery = nullptr;
  sayso_candidates* candidates = nullptr;
};

/// Each function that gives a handle is for one call.
struct Host {
  const sayso_voiceprint* voiceprint() {
    must(sayso_voiceprint_load(model, s.voiceprint_bytes.data(), s.voiceprint_bytes.size(),
                               &held.voiceprint));
    return held.voiceprint;
  }
  sayso_enrollment* enrollment() {
    must(sayso_enrollment_create(model, nullptr, &held.enrollment));
    return held.enrollment;
  }
  sayso_enrollment* fed_enrollment() {
    must(sayso_enrollment_feed(enrollment(), &reading));
    return held.enrollment;
  }
  const sayso_enrollment* ready_enrollment() {
    must(sayso_enrollment_end_clip(fed_enrollment(), nullptr));
    return held.enrollment;
  }
  sayso_utterance* utterance() {
    must(sayso_utterance_create(model, nullptr, &held.utterance));
    must(sayso_utterance_feed(held.utterance, &caller));
    return held.utterance;
  }
  sayso_gallery* gallery() {
    must(sayso_gallery_load(model, s.gallery_bytes.data(), s.gallery_bytes.size(), &held.gallery));
    return held.gallery;
  }
  const sayso_candidates* candidates() {
    sayso_result best = SAYSO_RESULT_INIT;
    must(sayso_gallery_identify(gallery(), utterance(), nullptr, &best, &held.candidates));
    return held.candidates;
  }

  Supplies& s = supplies();
  const sayso_model* model = s.model;
  Handles held, made;

  sayso_audio reading = c_audio(s.reading), caller = c_audio(s.caller);
  sayso_options options = SAYSO_OPTIONS_INIT;
  sayso_enrollment_options enrolling = SAYSO_ENROLLMENT_OPTIONS_INIT;
  sayso_utterance_options listening = SAYSO_UTTERANCE_OPTIONS_INIT;
  sayso_training_options training = SAYSO_TRAINING_OPTIONS_INIT;
  sayso_evaluation_options measuring = SAYSO_EVALUATION_OPTIONS_INIT;

  double scores[12] = {3, 1, 2, -1, 2, -2, 0, 1, 4, 2, 1, 0};
  std::uint8_t targets[12] = {1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0};
  std::uint32_t clients[12] = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2};
  sayso_trials trials = {sizeof trials, 12, scores, targets, clients, nullptr, nullptr, nullptr};

  sayso_result result = SAYSO_RESULT_INIT;
  sayso_progress progress = SAYSO_PROGRESS_INIT;
  sayso_evaluation evaluation = SAYSO_EVALUATION_INIT;
  std::size_t size = 0;
  double number = 0, other_number = 0;
  const char* name = nullptr;
};
