#include <algorithm>
#include <cmath>
#include <exception>

#include "io/demuxer.hpp"
#include "io/ffmpeg.hpp"
#include "io/source.hpp"
#include "sayso/io.hpp"

namespace sayso::io {

class Decoder::Impl {
 public:
  template <class... Input>
  explicit Impl(const Input&... input) : source_(input...), demuxer_(source_) {
    open_codec();
  }

  std::optional<AudioView> read() {
    if (failure_) std::rethrow_exception(failure_);
    try {
      if (ended_) return std::nullopt;
      if (decode_frame()) return convert_frame();
      ended_ = true;
      if (seconds_ > 0) return std::nullopt;
      return empty_chunk();
    } catch (...) {
      failure_ = std::current_exception();
      throw;
    }
  }

  const std::string& name() const { return source_.name(); }

 private:
  void open_codec() {
    const AVCodecParameters& parameters = *demuxer_.track().codecpar;
    const std::string encoding = avcodec_get_name(parameters.codec_id);
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    if (codec == nullptr) source_.fail("this FFmpeg cannot decode " + encoding);
    check_channels(std::max(1, channels_of(parameters)));  // Some leave it to the first frame.
    codec_ = own(avcodec_alloc_context3(codec));
    if (avcodec_parameters_to_context(codec_.get(), &parameters) < 0) throw std::bad_alloc();
    codec_->thread_count = 1;
    codec_->pkt_timebase = demuxer_.track().time_base;  // Needed to trim an encoder's padding.
    // Lossless codecs carry checksums that can be trusted; some MP3 encoders write wrong ones.
    const AVCodecDescriptor* descriptor = avcodec_descriptor_get(parameters.codec_id);
    if (descriptor != nullptr && (descriptor->props & AV_CODEC_PROP_LOSSLESS) != 0) {
      codec_->err_recognition = AV_EF_CRCCHECK | AV_EF_EXPLODE;
    }
    const int result = avcodec_open2(codec_.get(), codec, nullptr);
    if (result < 0)
      source_.fail("its " + encoding + " header is invalid (" + describe(result) + ")");
  }

  // Fills frame_, or returns false at the end.
  bool decode_frame() {
    for (;;) {
      int result = avcodec_receive_frame(codec_.get(), frame_.get());
      if (result >= 0 && frame_->nb_samples > 0) return true;
      if (result == AVERROR_EOF || (result < 0 && draining_)) return false;
      if (result == AVERROR(EAGAIN)) {
        const AVPacket* packet = demuxer_.next();
        draining_ = packet == nullptr;
        if (!draining_ && bad_packets_ > bad_packets_allowed()) fail_as_damaged();
        ++packets_;
        result = avcodec_send_packet(codec_.get(), packet);
      }
      if (result == AVERROR(ENOMEM)) throw std::bad_alloc();
      if (result < 0) {
        last_error_ = result;
        // Judged when the next packet comes, since a recording cut short ends in a bad one. The
        // bound here is for a codec that fails again and again on one packet.
        if (++bad_packets_ > packets_ + 2) fail_as_damaged();
      }
    }
  }

  // Where MP3 files are joined or split, tags and orphaned frames come as bad packets.
  std::uint64_t bad_packets_allowed() const { return demuxer_.is("mp3") ? 2 + packets_ / 20 : 0; }

  [[noreturn]] void fail_as_damaged() const {
    source_.fail("the audio is damaged " + position() + " (" + describe(last_error_) + ")");
  }

  std::string position() const {
    const auto tenths = static_cast<long long>(seconds_ * 10);
    return "after " + std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " s";
  }

  void check_channels(int channels) const {
    if (channels < 1) source_.fail("states no channel count");
    if (channels > kMaxChannels) {
      source_.fail("has " + std::to_string(channels) + " channels; the limit is " +
                       std::to_string(kMaxChannels),
                   Status::limit_exceeded);
    }
  }

  void check_rate(int rate) const {
    if (rate < 1) source_.fail("states no sample rate");
    if (rate < kMinRate || rate > kMaxRate) {
      source_.fail("its sample rate of " + std::to_string(rate) + " Hz is outside " +
                       std::to_string(kMinRate) + " to " + std::to_string(kMaxRate) + " Hz",
                   Status::limit_exceeded);
    }
  }

  AudioView convert_frame() {
    const int rate = frame_->sample_rate, channels = channels_of(*frame_);
    const auto format = static_cast<AVSampleFormat>(frame_->format);
    check_rate(rate);
    check_channels(channels);
    if (format != format_ || channels != channels_) {
      converter_ = make_converter(format, channels, rate, rate);
      format_ = format;
      channels_ = channels;
    }
    const std::size_t count = static_cast<std::size_t>(frame_->nb_samples) * channels;
    if (samples_.size() < count) samples_.resize(count);
    auto* out = reinterpret_cast<std::uint8_t*>(samples_.data());
    const int frames = converted(
        swr_convert(converter_.get(), &out, frame_->nb_samples,
                    const_cast<const std::uint8_t**>(frame_->extended_data), frame_->nb_samples));
    int not_finite = 0;  // Counted without a branch, so that the loop is vectorised.
    for (std::size_t i = 0; i < count; ++i) not_finite |= std::isfinite(samples_[i]) ? 0 : 1;
    if (not_finite != 0) source_.fail("a sample " + position() + " is not a number, or infinite");
    seconds_ += static_cast<double>(frames) / rate;
    return {samples_.data(), static_cast<std::size_t>(frames), rate, channels};
  }

  AudioView empty_chunk() {
    if (bad_packets_ > 0) fail_as_damaged();
    if (demuxer_.cut_short()) source_.fail("is cut short before its first sample");
    check_rate(codec_->sample_rate);
    check_channels(channels_of(*codec_));
    samples_.resize(1);  // So that even this view has a pointer.
    return {samples_.data(), 0, codec_->sample_rate, channels_of(*codec_)};
  }

  Source source_;
  Demuxer demuxer_;
  Owned<AVCodecContext> codec_;
  Owned<AVFrame> frame_ = own(av_frame_alloc());
  Owned<SwrContext> converter_;
  AVSampleFormat format_ = AV_SAMPLE_FMT_NONE;  // What converter_ takes,
  int channels_ = 0;                            // at any rate.
  Buffer<float> samples_;
  double seconds_ = 0;
  std::uint64_t packets_ = 0;
  std::uint64_t bad_packets_ = 0;
  int last_error_ = 0;
  bool draining_ = false;
  bool ended_ = false;
  std::exception_ptr failure_;
};

Decoder::Decoder(const std::string& path) : impl_(std::make_unique<Impl>(path)) {}
Decoder::Decoder(const void* bytes, std::size_t size)
    : impl_(std::make_unique<Impl>(bytes, size)) {}
Decoder::Decoder(Decoder&& other) noexcept = default;
Decoder& Decoder::operator=(Decoder&& other) noexcept = default;
Decoder::~Decoder() = default;

std::optional<AudioView> Decoder::read() { return impl_->read(); }
const std::string& Decoder::name() const { return impl_->name(); }

}  // namespace sayso::io
