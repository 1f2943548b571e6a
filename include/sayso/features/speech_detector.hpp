/// @file
/// Which frames are speech, whatever the level.
///
/// Each run of frames is judged within a bounded window around it. A frame is *active* if it is
/// within 30 dB of the window's loud level and clear of the noise floor of its bands. Active frames
/// are speech unless, over the window, their spectrum hardly changes shape (bursts of noise, beeps)
/// or their level is mostly steady (tones, tunes).
#pragma once

#include <array>
#include <cstdint>

#include "sayso/features/front_end.hpp"

namespace sayso {

/// What the detector knows of a frame.
struct FrameVerdict {
  std::uint64_t index = 0;  ///< The frame's number in the stream.
  bool speech = false;      ///< Whether it is speech.
  float energy = 0;         ///< From 100 to 3600 Hz, after pre-emphasis.
  float high_energy = 0;    ///< Above what a telephone carries.
  float contrast = 0;       ///< The window's loud level over its floor, as a ratio of energies.
};

/// Judges the activity columns of a FrameRoutine.
class SpeechDetector {
 public:
  static constexpr std::size_t kRun = 96;     ///< Frames that share a window.
  static constexpr std::size_t kBack = 208;   ///< Frames of the window before the run.
  static constexpr std::size_t kAhead = 144;  ///< Frames of the window after the run.

  /// Takes the next frames: rows of kActivityColumns energies.
  void add(MatrixView activity);
  /// Appends the verdicts that later frames cannot change, and forgets what is then out of reach.
  void take_settled(Buffer<FrameVerdict>& verdicts);
  /// Appends verdicts on all the other frames, as they stand if the stream ends here.
  void judge_rest(Buffer<FrameVerdict>& verdicts) const;
  /// Starts a new stream.
  void reset();

 private:
  static constexpr std::size_t kBands = kActivityColumns - 1;
  using Bands = std::array<float, kBands>;
  struct Frame {
    Bands energy;  // Smoothed over this frame and the two before.
    Bands shape;   // The log of each band's share.
    float total, own_total, high;
  };
  struct Levels;
  Levels measure(std::size_t first, std::size_t last) const;
  void judge_run(std::size_t first, Buffer<FrameVerdict>& verdicts) const;

  Buffer<Frame> frames_;
  std::array<Bands, 2> recent_{};
  std::uint64_t forgotten_ = 0;
  std::size_t next_ = 0;
};

/// Whether the speech among `count` frames has nothing above the telephone band.
bool is_narrowband(const FrameVerdict* verdicts, std::size_t count);

}  // namespace sayso
