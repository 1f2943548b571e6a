/// @file
/// The Utterance: test audio, whole or live.
///
///     sayso::Utterance stream;
///     while (microphone.read(chunk)) {
///       stream.feed(chunk);
///       result = stream.verify(alice);
///       if (result.decision != sayso::Decision::insufficient || result.final) break;
///     }
#pragma once

#include "sayso/audio/audio.hpp"
#include "sayso/result.hpp"
#include "sayso/voiceprint.hpp"

namespace sayso {

/// How long an Utterance listens.
struct UtteranceOptions {
  /// Seconds of audio after which it finishes by itself; zero for no limit. It also does so once
  /// it has the most speech that the Model uses: 30 s for the built-in one.
  double deadline_seconds = 0;
  /// For continuous verification, from 2 to 60: only speech in the last so many seconds of audio
  /// counts. The false-accept rate is then the chance of any accept in a minute of an impostor.
  double window_seconds = 0;
};

/// Takes audio in chunks of any size, and gives a result at any time. One thread at a time.
///
/// Until it is finished, an accept needs more evidence, so that a caller may ask after every chunk
/// and stop at the first accept. The final result does not depend on the chunks or on the asking.
/// Each reset() is a new attempt, with its own chance of a false accept.
class Utterance {
 public:
  /// An empty stream.
  explicit Utterance(const Model& model = Model::built_in(), const UtteranceOptions& options = {});
  /// A whole clip, fed and finished.
  Utterance(const Model& model, const AudioView& audio);
  Utterance(Utterance&& other) noexcept;             ///< Takes over `other`.
  Utterance& operator=(Utterance&& other) noexcept;  ///< Takes over `other`.
  ~Utterance();

  /// Takes the next chunk. A bad one throws and changes nothing. Once finished, it ignores audio.
  void feed(const AudioView& audio);
  /// Says that no more audio will come.
  void finish();
  /// Forgets all audio.
  void reset();
  /// Whether it takes no more audio.
  bool finished() const;

  /// Is the speaker so far the owner of `voiceprint`?
  Result verify(const Voiceprint& voiceprint, const VerifyOptions& options = {});
  /// One scorer's own distance, negated; minus infinity with too little speech.
  float scorer_score(const Voiceprint& voiceprint, const std::string& scorer);

  /// Is the speaker of `other`, under the same Model, this one's? Finishes both. The one with more
  /// speech stands as the voiceprint, and needs no more speech than a test does.
  Result compare(Utterance& other, const VerifyOptions& options = {});

  /// The Model that it was made with.
  const Model& model() const;

 private:
  friend class Gallery;
  struct State;
  std::unique_ptr<State> state_;
};

/// Is the speaker of a whole clip the owner of `voiceprint`?
Result verify(const Voiceprint& voiceprint, const AudioView& audio,
              const VerifyOptions& options = {});

/// Are two whole clips of the same person?
Result compare(const AudioView& a, const AudioView& b, const VerifyOptions& options = {},
               const Model& model = Model::built_in());

}  // namespace sayso
