#include "boundary.hpp"

#include <array>

namespace sayso::capi {

AudioView to_view(const sayso_audio* audio) {
  const sayso_audio& a = read(audio, "audio");
  require(a.format == SAYSO_F32 || a.format == SAYSO_S16,
          "the audio's format must be SAYSO_F32 or SAYSO_S16");
  require(reinterpret_cast<std::uintptr_t>(a.samples) % (a.format == SAYSO_F32 ? 4 : 2) == 0,
          "the samples are not aligned to their type");
  AudioView view =
      a.format == SAYSO_F32
          ? AudioView(static_cast<const float*>(a.samples), a.frames, a.rate, a.channels)
          : AudioView(static_cast<const std::int16_t*>(a.samples), a.frames, a.rate, a.channels);
  view.channel = a.channel;
  return view;
}

SearchOptions to_options(const sayso_options* options) {
  if (options == nullptr) return {};
  const sayso_options& o = read(options, "options");
  return {{o.false_accept_rate, or_empty(o.method)}, o.candidates, o.shortlist};
}

void fill(sayso_result& to, const Result& from) {
  to = {to.size,
        static_cast<std::int32_t>(from.decision),
        static_cast<std::int32_t>(from.reason),
        from.score,
        from.threshold,
        from.raw_score,
        from.speech_seconds,
        from.narrowband ? 1 : 0,
        from.final ? 1 : 0};
}

namespace {
// A fixed array, so that reporting a failed allocation needs none.
thread_local std::array<char, 1024> last_error;
}  // namespace

}  // namespace sayso::capi

using sayso::capi::last_error;

const char* sayso_last_error() { return last_error.data(); }

sayso_status sayso_set_last_error(sayso_status status, const char* message) {
  const std::string_view text = sayso::capi::or_empty(message);
  std::size_t length = std::min(text.size(), last_error.size() - 1);
  // A cut never falls inside a UTF-8 character.
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  std::memmove(last_error.data(), text.data(), length);
  last_error[length] = '\0';
  return status;
}

const char* sayso_status_name(sayso_status status) {
  return sayso::status_name(sayso::Status{status});
}
const char* sayso_decision_name(int32_t decision) {
  return sayso::decision_name(sayso::Decision{decision});
}
const char* sayso_reason_name(int32_t reason) { return sayso::reason_name(sayso::Reason{reason}); }
const char* sayso_version() { return sayso::version(); }
const char* sayso_simd_target() { return sayso::simd_target(); }
