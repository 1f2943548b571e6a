/// @file
/// Audio in, the frames worth scoring out: the one path of training, whole clips and streams.
#pragma once

#include "sayso/features/speech_detector.hpp"

namespace sayso {

/// Frames, each with the detector's verdict.
struct Speech {
  Matrix frames;                  ///< The front ends' values.
  Buffer<FrameVerdict> verdicts;  ///< One for each row of `frames`.

  /// Adds another clip's frames at the end.
  void append(const Speech& more);
  /// How many of `count` frames from `first` are speech; all are, if pauses were removed.
  std::size_t speech_frames(std::size_t first, std::size_t count) const;
};

/// Which frames an Analyser keeps.
struct AnalyserOptions {
  bool remove_pauses = true;      ///< Keep speech only.
  std::size_t max_frames = 3000;  ///< Once it has this many, it ignores further audio.
  /// If not zero, frames expire when they are this many frames of audio old, and it never fills.
  std::size_t window_frames = 0;
};

/// Runs the frame routine and the speech detector over a stream, in bounded memory.
class Analyser {
 public:
  /// `routine` must have been made with its activity columns.
  Analyser(const FrameRoutine& routine, const AnalyserOptions& options);

  /// Takes a chunk that validate() has passed.
  void feed(const AudioView& audio);
  /// Ends the stream.
  void finish();
  /// Starts a new stream, keeping its memory.
  void reset();
  /// Takes the memory for `frames` frames, or for all that it can keep if that is fewer.
  void reserve(std::size_t frames);

  /// What has been kept so far. Before the end, the last seconds of it may yet be judged otherwise.
  const Speech& speech();
  /// How many of those frames are there to stay, at the same rows.
  std::size_t settled_frames() const { return options_.window_frames == 0 ? settled_ : 0; }
  /// Whether the stream has ended or max_frames are settled, so that nothing changes any more.
  bool done() const { return done_; }

 private:
  void settle();
  void keep();

  AnalyserOptions options_;
  FrameExtractor extractor_;
  SpeechDetector detector_;
  Matrix waiting_;            // Rows without a settled verdict.
  std::size_t detected_ = 0;  // How many of them the detector has.
  Buffer<FrameVerdict> verdicts_;
  Speech speech_;
  std::size_t settled_ = 0;
  bool current_ = false;  // Whether speech_ has the unsettled frames of all that was fed.
  bool done_ = false;
};

}  // namespace sayso
