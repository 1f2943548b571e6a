#include "sayso/audio/converter.hpp"

#include "audio/append.hpp"

namespace sayso {
namespace {

void pass(StreamFilter* filter, Buffer<float>& from, Buffer<float>& to) {
  if (filter != nullptr) {
    filter->process(from.data(), from.size(), to);
  } else {
    append(from.data(), from.size(), to);
  }
  from.clear();
}

}  // namespace

Converter::Converter(int rate_hz, double low_pass_hz) : rate_(rate_hz), input_rate_(rate_hz) {
  if (low_pass_hz != 0) low_pass_ = make_low_pass(rate_hz, low_pass_hz);
}

void Converter::push(const AudioView& audio) {
  if (audio.frames == 0) return;
  if (audio.rate != input_rate_) {
    resample(true);
    resampler_ = audio.rate == rate_ ? nullptr : make_resampler(audio.rate, rate_);
    input_rate_ = audio.rate;
  }
  mixer_.process(audio, mono_);
}

void Converter::resample(bool to_the_end) {
  if (to_the_end) mixer_.finish(mono_);
  pass(resampler_.get(), mono_, resampled_);
  if (to_the_end && resampler_) resampler_->finish(resampled_);
}

void Converter::pull(Buffer<float>& out) {
  resample(false);
  pass(low_pass_.get(), resampled_, out);
}

void Converter::finish(Buffer<float>& out) {
  resample(true);
  pass(low_pass_.get(), resampled_, out);
  if (low_pass_) low_pass_->finish(out);
}

Audio to_mono(const AudioView& audio, int rate_hz) {
  validate(audio);
  Audio mono;
  mono.rate = rate_hz;
  Converter converter(rate_hz);
  converter.push(audio);
  converter.finish(mono.samples);
  return mono;
}

}  // namespace sayso
