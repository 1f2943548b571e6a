/// @file
/// Audio files, decoded by FFmpeg. Link `sayso::io`.
///
/// The format is told from the content, not the name. A path is UTF-8 and only ever a local file
/// or pipe: no URL, playlist, script or reference to another file is followed. Of several audio
/// tracks, the default one is read.
///
/// Every Error names the file, and has one of these statuses:
/// - `file_not_found`, `io_error`: the bytes cannot be read;
/// - `invalid_audio`: no audio, damaged audio, or samples that are NaN or infinite;
/// - `limit_exceeded`: a rate outside kMinRate to kMaxRate, over kMaxChannels, or over kMaxSamples.
///
/// A recording that was cut short is not an error: it gives the audio that it holds. Nor is
/// damage that a streaming format is made to step over: an Ogg page that fails its checksum is left
/// out, and so is up to one MP3 frame in twenty. Nothing is made up to fill a gap.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "sayso/audio/audio.hpp"
#include "sayso/error.hpp"

/// Decoding of audio files.
namespace sayso::io {

/// The most samples, over all channels, that read_audio() holds: 1 GiB, which is 4.6 hours of mono
/// at 16 kHz or 46 minutes of stereo at 48 kHz. A Decoder has no such limit.
constexpr std::size_t kMaxSamples = std::size_t{1} << 28;

/// Decodes a recording chunk by chunk, without holding it in memory.
///
///     sayso::io::Decoder decoder("call.m4a");
///     while (const auto chunk = decoder.read()) use(*chunk);
///
/// One thread at a time may use a Decoder; any number of Decoders may run at once.
class Decoder {
 public:
  /// Opens a file or a pipe; "-" is standard input.
  explicit Decoder(const std::string& path);
  /// Opens the content of a file. The bytes are not copied, and must outlive the Decoder.
  Decoder(const void* bytes, std::size_t size);
  /// Takes over `other`, which may then only be assigned to or destroyed.
  Decoder(Decoder&& other) noexcept;
  /// Takes over `other`, which may then only be assigned to or destroyed.
  Decoder& operator=(Decoder&& other) noexcept;
  /// Closes the file, unless it is standard input, and wipes the last chunk.
  ~Decoder();

  /// The next chunk of float samples, valid until the next call; nothing at the end. The rate and
  /// the channel count may change between chunks. A recording with no samples gives one chunk of
  /// zero frames. After an Error, every later call throws it again.
  std::optional<AudioView> read();

  /// What messages call the recording: its path, "standard input" or "audio in memory".
  const std::string& name() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

/// A whole file, of at most kMaxSamples; "-" is standard input. Later parts at another rate or
/// channel count are converted to those of the first.
Audio read_audio(const std::string& path);

/// The same, for the content of a file.
Audio read_audio(const void* bytes, std::size_t size);

/// Stops FFmpeg from printing to standard error. This holds for the whole process, so it is for
/// programs to call, before they start threads; the library never does.
void silence_ffmpeg();

}  // namespace sayso::io
