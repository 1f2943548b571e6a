#include "io/demuxer.hpp"

#include <algorithm>

namespace sayso::io {
namespace {

// Containers that hold their own audio. Playlists, scripts, images and network descriptions are
// left out, and so are the hundreds of game formats, whose parsers would only be a risk.
constexpr const char* kContainers =
    "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dss,dts,eac3,flac,flv,gsm,ircam,loas,matroska,mov,mp3,"
    "mpeg,mpegts,nistsphere,ogg,qcp,rm,shn,sox,tta,voc,w64,wav,wv";

constexpr std::size_t kFirstLookBytes = 256;
constexpr std::size_t kMaxLookBytes = 1 << 20;
constexpr std::size_t kMaxPipedMebibytes = 256;

int refuse_to_open(AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**) {
  return AVERROR(EPERM);
}

}  // namespace

Demuxer::Demuxer(Source& source) : source_(source) {
  detect_format();
  // These two may keep their index after their audio.
  if (source_.is_pipe() && (is("mov") || is("caf")) &&
      !source_.keep_all(kMaxPipedMebibytes << 20)) {
    source_.fail("MP4 and CAF on a pipe are held in memory, and this is over " +
                     std::to_string(kMaxPipedMebibytes) + " MiB; give it as a file",
                 Status::limit_exceeded);
  }
  const int result = source_.is_pipe() && is("wav") ? open_live_wav() : open();
  if (result < 0)
    source_.fail("its header or index is damaged or cut short (" + describe(result) + ")");
  // avformat_find_stream_info would decode seconds of every track, to learn what the first frame
  // tells anyway. Only containers with no list of tracks have to be read on.
  choose_track();
  while (track_ == nullptr && (container_->ctx_flags & AVFMTCTX_NOHEADER) != 0 && read_packet()) {
    packet_waiting_ = true;
    choose_track();
  }
  if (track_ == nullptr) source_.fail("has no audio track in a known encoding");
  if (is("wav")) container_->audio_codec_id = track_->codecpar->codec_id;  // See open().
  for (unsigned i = 0; i < container_->nb_streams; ++i) {
    if (container_->streams[i] != track_) container_->streams[i]->discard = AVDISCARD_ALL;
  }
}

bool Demuxer::is(const char* name) const { return av_match_name(name, format_->name) != 0; }

// Asks FFmpeg about ever more bytes. Its own loop would start by waiting for 2048 of them.
void Demuxer::detect_format() {
  for (std::size_t wanted = kFirstLookBytes;; wanted = std::max<std::size_t>(2048, 2 * wanted)) {
    const std::size_t size = std::min(source_.keep(wanted), wanted);
    if (size == 0) source_.fail("is empty");
    Bytes padded(size + AVPROBE_PADDING_SIZE);
    std::copy_n(source_.kept(), size, padded.data());
    AVProbeData probe{"", padded.data(), static_cast<int>(size), nullptr};
    int score = 0;
    format_ = av_probe_input_format3(&probe, 1, &score);
    const bool last = size < wanted || wanted >= kMaxLookBytes;
    const int needed = last                        ? AVPROBE_SCORE_RETRY
                       : wanted == kFirstLookBytes ? AVPROBE_SCORE_MAX - 1
                                                   : AVPROBE_SCORE_RETRY + 1;
    if (format_ != nullptr && score >= needed) break;
    if (last) source_.fail("is not audio in a known format, or its header is damaged or cut short");
  }
  if (av_match_list(format_->name, kContainers, ',') <= 0) {
    source_.fail(std::string("is not a supported audio file (it looks like ") + format_->name +
                 ")");
  }
}

int Demuxer::open() {
  container_.reset();
  stream_ = source_.stream();
  auto container = own(avformat_alloc_context());
  container->pb = stream_.get();
  // A second and a third guard, should a listed container ever refer to another file.
  container->io_open = refuse_to_open;
  if (av_opt_set(container.get(), "protocol_whitelist", "none", 0) < 0) throw std::bad_alloc();
  AVDictionary* options = nullptr;
  if (is("wav")) {
    // FFmpeg holds back 32 packets of 16-bit PCM to see if they are compressed audio in disguise.
    // The header is believed instead.
    container->max_probe_packets = 1;
    av_dict_set_int(&options, "max_size", source_.is_pipe() ? 1024 : 4096, 0);
  }
  AVFormatContext* opened = container.release();  // FFmpeg frees it on failure.
  // The format is not const before FFmpeg 5.
  const int result =
      avformat_open_input(&opened, "", const_cast<AVInputFormat*>(format_), &options);
  av_dict_free(&options);
  container_.reset(opened);
  source_.rethrow();
  return result;
}

// After a WAV header FFmpeg reads 64 KiB in search of S/PDIF: two seconds from a microphone. So it
// is shown only what has come so far, and more only if that does not hold the whole header.
int Demuxer::open_live_wav() {
  for (std::size_t wanted = kFirstLookBytes; wanted <= kMaxLookBytes; wanted += wanted / 4) {
    source_.keep(wanted);
    if (!source_.is_pipe()) break;
    source_.stop_at_kept(true);
    const int result = open();
    source_.stop_at_kept(false);
    if (result >= 0) {
      stream_->eof_reached = 0;
      return result;
    }
  }
  return open();
}

void Demuxer::choose_track() {
  const auto is_default = [](const AVStream* track) {
    return (track->disposition & AV_DISPOSITION_DEFAULT) != 0;
  };
  for (unsigned i = 0; i < container_->nb_streams; ++i) {
    AVStream* track = container_->streams[i];
    if (track->codecpar->codec_type != AVMEDIA_TYPE_AUDIO) continue;
    if (track->codecpar->codec_id == AV_CODEC_ID_NONE) continue;
    if (track_ == nullptr || (is_default(track) && !is_default(track_))) track_ = track;
  }
}

bool Demuxer::read_packet() {
  int result;
  do {
    av_packet_unref(packet_.get());
    result = av_read_frame(container_.get(), packet_.get());
    source_.rethrow();
  } while (result == AVERROR(EAGAIN) && stream_->eof_reached == 0);
  if (result >= 0) return true;
  if (result == AVERROR_EOF) return false;
  // Containers have many names for running out of bytes.
  if (stream_->eof_reached == 0) source_.fail("is damaged (" + describe(result) + ")");
  cut_short_ = true;
  return false;
}

const AVPacket* Demuxer::next() {
  while (packet_waiting_ || read_packet()) {
    packet_waiting_ = false;
    // An empty packet would tell the codec that the track has ended.
    if (packet_->stream_index == track_->index && packet_->size > 0) return packet_.get();
  }
  return nullptr;
}

}  // namespace sayso::io
