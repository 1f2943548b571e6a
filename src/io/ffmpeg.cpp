#include "io/ffmpeg.hpp"

#include "sayso/io.hpp"

namespace sayso::io {

void Free::operator()(AVIOContext* object) const {
  wipe(object->buffer, static_cast<std::size_t>(object->buffer_size));
  av_freep(&object->buffer);  // FFmpeg may have replaced the one that it was given.
  avio_context_free(&object);
}

std::string describe(int code) {
  char text[AV_ERROR_MAX_STRING_SIZE] = {};
  av_strerror(code, text, sizeof text);
  return text;
}

int converted(int result) {
  if (result == AVERROR(ENOMEM)) throw std::bad_alloc();
  if (result < 0)
    throw Error(Status::internal_error, "cannot convert samples: " + describe(result));
  return result;
}

Owned<SwrContext> make_converter(AVSampleFormat from, int channels, int from_rate, int to_rate) {
  // A count with no layout, the same on both sides, means that nothing is mixed or reordered.
#if SAYSO_CHANNEL_LAYOUT
  AVChannelLayout layout{};
  layout.order = AV_CHANNEL_ORDER_UNSPEC;
  layout.nb_channels = channels;
  SwrContext* made = nullptr;
  converted(swr_alloc_set_opts2(&made, &layout, AV_SAMPLE_FMT_FLT, to_rate, &layout, from,
                                from_rate, 0, nullptr));
  auto converter = own(made);
#else
  auto converter = own(
      swr_alloc_set_opts(nullptr, 0, AV_SAMPLE_FMT_FLT, to_rate, 0, from, from_rate, 0, nullptr));
  av_opt_set_int(converter.get(), "in_channel_count", channels, 0);
  av_opt_set_int(converter.get(), "out_channel_count", channels, 0);
#endif
  converted(swr_init(converter.get()));
  return converter;
}

void silence_ffmpeg() { av_log_set_level(AV_LOG_QUIET); }

}  // namespace sayso::io
