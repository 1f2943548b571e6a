/// @file
/// Filter banks, mel cepstra and LPC cepstra, from whole clips or from chunks.
///
///     sayso::FrontEnd mfcc;
///     mfcc.kind = sayso::FeatureKind::mel_cepstra;
///     sayso::Matrix cepstra = sayso::extract_features(mfcc, audio);
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "sayso/audio/converter.hpp"
#include "sayso/matrix.hpp"

namespace sayso {

/// What a frame becomes.
enum class FeatureKind {
  filter_bank,  ///< The natural log of each mel band's energy.
  mel_cepstra,  ///< The orthonormal DCT-II of those, without liftering.
  lpc_cepstra,  ///< c1 onwards of the all-pole filter found by the autocorrelation method.
};

/// The taper of a frame. All are symmetric.
enum class Window {
  hamming,   ///< 0.54 - 0.46 cos
  hann,      ///< 0.5 - 0.5 cos
  povey,     ///< Hann to the power of 0.85.
  bartlett,  ///< A triangle.
};

/// The shape and spacing of the mel filters.
enum class MelScale {
  kaldi,   ///< 1127 ln(1 + f / 700); triangles in mel, of height one.
  slaney,  ///< librosa's: linear below 1 kHz; triangles in Hz, of equal area.
};

/// The settings of a front end. The defaults are the built-in Model's, and agree with Kaldi.
struct FrontEnd {
  FeatureKind kind = FeatureKind::filter_bank;  ///< What to compute.
  int rate_hz = 16000;                          ///< Audio is resampled to this, at most 48000.
  double low_pass_hz = 0;                       ///< A filter after resampling; zero for none.
  double frame_length_ms = 25;                  ///< From 5 to 64.
  double frame_shift_ms = 10;                   ///< From 2.5 to the frame's length.
  bool centred = false;                         ///< Pad with half a frame of zeros at both ends.
  Window window = Window::hamming;              ///< The taper.
  bool remove_dc = true;                        ///< Subtract each frame's mean.
  double pre_emphasis = 0.97;                   ///< y[n] = x[n] - this * x[n - 1], from 0 to 1.
  double sample_scale = 1;                      ///< Multiplies the samples; 16-bit ones span ±1.
  int bands = 64;                               ///< Mel filters, from 4 to 256.
  double low_hz = 40;                           ///< The lower edge of the first filter.
  double high_hz = 7600;                        ///< The upper edge of the last filter.
  MelScale mel_scale = MelScale::kaldi;         ///< The kind of filters.
  double log_add = 0;                           ///< Added to a band's energy before the log.
  double log_floor = 1e-20;                     ///< The least energy of a band.
  int coefficients = 17;                        ///< Cepstra, or the LPC order, from 1 to 64.
  int first_coefficient = 1;                    ///< 0 to start mel cepstra at c0, or 1.

  /// Values per frame.
  std::size_t columns() const { return kind == FeatureKind::filter_bank ? bands : coefficients; }
};

/// The filter bank that a family of pretrained networks expects: "wespeaker", "3d-speaker" or
/// "nemo". The first two then subtract each band's mean, and NeMo divides by its deviation too.
FrontEnd front_end_preset(std::string_view family);

/// How many of the filters lie wholly within what a telephone carries.
std::size_t telephone_bands(const FrontEnd& front_end);

/// Energies that speech detection needs for each frame: five bands from 100 to 3600 Hz, then one
/// that a telephone does not carry.
constexpr std::size_t kActivityColumns = 6;

/// The tables of one or more front ends with the same framing. Immutable, and cheap to copy.
class FrameRoutine {
 public:
  /// A row is each front end's values in turn, then kActivityColumns more if `activity`.
  /// The first front end decides the low-pass and the padding.
  explicit FrameRoutine(const std::vector<FrontEnd>& front_ends, bool activity = false);

  /// The first front end.
  const FrontEnd& framing() const;
  /// Values in a row.
  std::size_t columns() const;
  /// Frames per second.
  double frame_rate() const;

 private:
  friend class FrameExtractor;
  struct Tables;
  std::shared_ptr<const Tables> tables_;
};

/// Turns a stream into frames. They are the same, to the bit, however the audio was cut.
class FrameExtractor {
 public:
  /// An extractor at the start of a stream.
  explicit FrameExtractor(FrameRoutine routine);

  /// Takes a chunk that validate() has passed. Once a batch of frames is due, appends it to `rows`.
  void feed(const AudioView& audio, Matrix& rows);
  /// Appends the frames that wait for their batch to fill.
  void flush(Matrix& rows);
  /// Appends the last frames of the stream, and starts afresh.
  void finish(Matrix& rows);

 private:
  void compute(std::size_t count, Matrix& rows);

  FrameRoutine routine_;
  Converter converter_;
  Buffer<float> samples_;
  Buffer<float> workspace_;
};

/// One row for each frame of a whole clip, pauses included.
Matrix extract_features(const FrameRoutine& routine, const AudioView& audio);

/// The same, making the tables for this one call.
inline Matrix extract_features(const FrontEnd& front_end, const AudioView& audio) {
  return extract_features(FrameRoutine({front_end}), audio);
}

}  // namespace sayso
