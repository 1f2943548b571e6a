/// @file
/// FFmpeg's headers, owners for its objects, and the differences between its versions.
#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/avstring.h>
#include <libavutil/channel_layout.h>
#include <libavutil/opt.h>
#include <libswresample/swresample.h>
}

#include <memory>
#include <new>
#include <string>

/// Whether channels are described by AVChannelLayout, as they are from FFmpeg 5.1.
#define SAYSO_CHANNEL_LAYOUT (LIBAVUTIL_VERSION_INT >= AV_VERSION_INT(57, 28, 100))

namespace sayso::io {

/// Frees any of FFmpeg's objects.
struct Free {
  /// @{
  /// Frees `object`.
  void operator()(AVFormatContext* object) const { avformat_close_input(&object); }
  void operator()(AVCodecContext* object) const { avcodec_free_context(&object); }
  void operator()(AVPacket* object) const { av_packet_free(&object); }
  void operator()(AVFrame* object) const { av_frame_free(&object); }
  void operator()(SwrContext* object) const { swr_free(&object); }
  void operator()(AVIOContext* object) const;
  /// @}
};

/// The owner of one of FFmpeg's objects.
template <class T>
using Owned = std::unique_ptr<T, Free>;

/// Takes what one of FFmpeg's allocators returned, or throws if that is null.
template <class T>
Owned<T> own(T* object) {
  if (object == nullptr) throw std::bad_alloc();
  return Owned<T>(object);
}

/// The channel count of a frame or a codec.
template <class T>
int channels_of(const T& object) {
#if SAYSO_CHANNEL_LAYOUT
  return object.ch_layout.nb_channels;
#else
  return object.channels;
#endif
}

/// FFmpeg's words for one of its error codes.
std::string describe(int code);

/// A converter to interleaved float at `to_rate` that leaves every channel in its place.
Owned<SwrContext> make_converter(AVSampleFormat from, int channels, int from_rate, int to_rate);

/// Returns what a converter returned, or throws if that is an error code.
int converted(int result);

}  // namespace sayso::io
