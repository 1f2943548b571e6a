#include "sayso/io.hpp"

#include "boundary.hpp"
#include "sayso_io.h"

using namespace sayso;
using namespace sayso::capi;

struct sayso_io_decoder {
  io::Decoder value;
  sayso_audio chunk{};
};

namespace {

sayso_audio to_c(const AudioView& view) {
  return SAYSO_AUDIO_F32(view.f32, view.frames, view.rate, view.channels);
}

struct OwnedAudio : sayso_audio {
  explicit OwnedAudio(Audio decoded) : sayso_audio(to_c(decoded)), audio(std::move(decoded)) {}
  Audio audio;
};

template <class Read>
sayso_status read_whole(sayso_audio** audio, Read read) {
  return guard([&] {
    *SAYSO_GIVEN(audio) = nullptr;
    *audio = new OwnedAudio(read());
  });
}

}  // namespace

sayso_status sayso_io_read_file(const char* path, sayso_audio** audio) {
  return read_whole(audio, [&] { return io::read_audio(SAYSO_GIVEN(path)); });
}

sayso_status sayso_io_read_memory(const void* bytes, size_t size, sayso_audio** audio) {
  return read_whole(audio, [&] { return io::read_audio(SAYSO_GIVEN(bytes), size); });
}

void sayso_io_audio_free(sayso_audio* audio) { delete static_cast<OwnedAudio*>(audio); }

sayso_status sayso_io_decoder_open(const char* path, sayso_io_decoder** decoder) {
  return create(decoder, [&] { return io::Decoder(SAYSO_GIVEN(path)); });
}

sayso_status sayso_io_decoder_read(sayso_io_decoder* decoder, sayso_audio** chunk) {
  return guard([&] {
    *SAYSO_GIVEN(chunk) = nullptr;
    if (const auto view = SAYSO_VALUE(decoder).read()) *chunk = &(decoder->chunk = to_c(*view));
  });
}

void sayso_io_decoder_free(sayso_io_decoder* decoder) { delete decoder; }
void sayso_io_silence() { io::silence_ffmpeg(); }
