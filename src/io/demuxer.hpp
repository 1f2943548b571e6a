/// @file
/// From the bytes of a recording to the packets of its audio track.
#pragma once

#include "io/ffmpeg.hpp"
#include "io/source.hpp"

namespace sayso::io {

/// Opens a container that holds its own audio, and reads one track of it.
class Demuxer {
 public:
  /// Reads as far as is needed to find the track. `source` must outlive the Demuxer.
  explicit Demuxer(Source& source);

  /// The track.
  const AVStream& track() const { return *track_; }
  /// The track's next packet, valid until the next call; null at the end.
  const AVPacket* next();
  /// Whether the container is known to have ended in the middle of something.
  bool cut_short() const { return cut_short_; }
  /// Whether the container is the one that FFmpeg calls `name`.
  bool is(const char* name) const;

 private:
  void detect_format();
  int open();
  int open_live_wav();
  void choose_track();
  bool read_packet();

  Source& source_;
  const AVInputFormat* format_ = nullptr;
  Owned<AVIOContext> stream_;  // Declared first, since the container uses it until it is closed.
  Owned<AVFormatContext> container_;
  Owned<AVPacket> packet_ = own(av_packet_alloc());
  AVStream* track_ = nullptr;
  bool packet_waiting_ = false;
  bool cut_short_ = false;
};

}  // namespace sayso::io
