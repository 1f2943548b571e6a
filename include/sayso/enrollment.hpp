/// @file
/// The Enrollment: one person's audio in, a Voiceprint out.
///
///     sayso::Enrollment enrollment;
///     while (enrollment.progress().percent < 100) {
///       try {
///         enrollment.add(record());
///       } catch (const sayso::Error& refused) {
///         show(refused.what());
///       }
///     }
///     sayso::Voiceprint alice = enrollment.finish();
#pragma once

#include "sayso/audio/audio.hpp"
#include "sayso/voiceprint.hpp"

namespace sayso {

/// How to enroll.
struct EnrollmentOptions {
  /// Refuse clips that are noisy, clipped, repeated or of a second speaker. Experiments that must
  /// use the clips they are given turn this off. A clip with no speech is always refused.
  bool check_quality = true;
  /// The person's name among the Model's background speakers, if they are one. It keeps them out of
  /// the cohort chosen for them, which the built-in Model's methods do not use.
  std::string identity;
};

/// How far an Enrollment has come.
struct Progress {
  float speech_seconds = 0;  ///< In the clips that it has taken.
  int percent = 0;     ///< 100 once more speech would add little: 20 s for the built-in Model.
  bool ready = false;  ///< Whether finish() will succeed: from 5 s for the built-in Model.
};

/// Takes clips, whole or in chunks, and keeps only their statistics. One thread at a time.
///
/// A clip that is refused throws Error, and leaves the enrollment as it was. The status says why:
/// no_speech, too_noisy, clipped, second_speaker, duplicate_audio or update_refused.
class Enrollment {
 public:
  /// For a new voiceprint.
  explicit Enrollment(const Model& model = Model::built_in(),
                      const EnrollmentOptions& options = {});
  /// For an update of `voiceprint`. Each clip must match its *original* enrollment at a
  /// false-accept rate of 0.05%. One update weighs at most half as much as the original, and all
  /// updates together at most as much.
  explicit Enrollment(const Voiceprint& voiceprint);
  Enrollment(Enrollment&& other) noexcept;             ///< Takes over `other`.
  Enrollment& operator=(Enrollment&& other) noexcept;  ///< Takes over `other`.
  ~Enrollment();

  /// Takes a whole clip: feed(), then end_clip().
  Progress add(const AudioView& clip);
  /// Takes the next chunk of a clip. Past the most speech that the Model uses (300 s in all for the
  /// built-in one), audio is ignored.
  void feed(const AudioView& chunk);
  /// Ends the clip, and takes it or refuses it.
  Progress end_clip();
  /// Forgets the chunks of a clip that has not ended.
  void discard_clip();

  /// The progress over the clips that have ended.
  Progress progress() const;
  /// The voiceprint of those clips. More can be added afterwards.
  /// @throws Error too_little_speech or no_speech; invalid_argument while a clip has not ended.
  Voiceprint finish() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A voiceprint of whole clips, all of which must be taken.
Voiceprint enroll(const std::vector<AudioView>& clips, const Model& model = Model::built_in());

}  // namespace sayso
