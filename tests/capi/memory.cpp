// What the library does to its host's heap, as this program's `operator new` sees it.
#include <sys/resource.h>

#include <iostream>

#include "capi/allocations.hpp"
#include "capi/host.hpp"
#include "sayso/audio/converter.hpp"
#include "storage/tensors.hpp"

namespace {

// How many blocks still hold `size` bytes from `secret` when `action` frees them.
template <class Action>
std::size_t copies_freed(const void* secret, std::size_t size, Action action) {
  allocations::Watch& watch = allocations::watch();
  const std::string bytes(static_cast<const char*>(secret), size);
  watch.secrets_freed = 0;
  watch.secret = bytes;
  action();
  watch.secret = {};
  return watch.secrets_freed;
}

long peak_resident_kib() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

// Verifies clips of up to six seconds, mostly short, at three rates. The first tenth warms up.
void soak(const sayso::Voiceprint& voiceprint, const sayso::Audio& speech, int count) {
  const std::vector<sayso::Audio> clips = {speech, sayso::to_mono(speech, 8000),
                                           sayso::to_mono(speech, 48000)};
  sayso::Random random(1);
  std::ptrdiff_t warm_bytes = 0;
  long warm_kib = 0;
  int scored = 0;
  for (int i = 0; i < count; ++i) {
    if (i == count / 10) {
      warm_bytes = allocations::watch().live_bytes;
      warm_kib = peak_resident_kib();
    }
    const sayso::AudioView clip = clips[i % clips.size()];
    const double seconds = 1.2 + 4.8 * std::pow(random.uniform(0, 1), 6);
    const sayso::AudioView part =
        clip.slice(random.below(clip.frames / 2), static_cast<std::size_t>(seconds * clip.rate));
    scored += sayso::verify(voiceprint, part).decision != sayso::Decision::insufficient ? 1 : 0;
  }
  const std::ptrdiff_t grown_bytes = allocations::watch().live_bytes - warm_bytes;
  const long grown_kib = peak_resident_kib() - warm_kib;
  std::cout << count << " verifications, " << scored << " scored: the heap grew by " << grown_bytes
            << " bytes, and the peak of resident memory by " << grown_kib << " KiB\n";
  CHECK(scored > count / 2);
  CHECK(grown_bytes == 0);
  CHECK(grown_kib < 1024);
}

}  // namespace

TEST_CASE("feeding allocates nothing once warm") {
  const int rate = GENERATE(16000, 44100, 11026), channels = rate == 44100 ? 2 : 1;
  const sayso::Audio mono = sayso::to_mono(signals::joined(signals::reader()), rate);
  sayso::Audio audio{sayso::Buffer<float>(mono.frames() * channels), rate, channels};
  for (std::size_t t = 0; t < mono.frames(); ++t) audio.samples[t * channels] = mono.samples[t];
  const sayso::Voiceprint alice = models::voiceprint_of(models::kAlice);
  const std::size_t chunk = rate / 50;
  for (const double window : {0.0, 5.0}) {
    sayso::Utterance stream(models::small(), sayso::UtteranceOptions{0, window});
    double last_allocation_seconds = 0;
    for (std::size_t i = 0; i * chunk < audio.frames(); ++i) {
      const std::size_t before = allocations::watch().count;
      stream.feed(sayso::AudioView(audio).slice(i * chunk, chunk));
      if (allocations::watch().count != before)
        last_allocation_seconds = static_cast<double>(i) / 50;
      if (i % 50 == 49) stream.verify(alice);
    }
    CAPTURE(rate, window);
    CHECK(last_allocation_seconds < 5);
  }
}

TEST_CASE("an hour's stream takes no more memory than its first minutes", "[slow]") {
  const bool speech = GENERATE(true, false);
  const sayso::Audio minute =
      speech ? signals::voice(models::kAlice, 60) : signals::white_noise(60, 0.01);
  const sayso::Voiceprint alice = models::voiceprint_of(models::kAlice);
  sayso::Utterance stream(models::small(), sayso::UtteranceOptions{0, speech ? 5.0 : 0});
  sayso::Result result;
  std::ptrdiff_t early = 0;
  for (int i = 0; i < 60; ++i) {
    stream.feed(minute);
    result = stream.verify(alice);
    if (i == 1) early = allocations::watch().live_bytes;
  }
  const std::ptrdiff_t grown = allocations::watch().live_bytes - early;
  CHECK(grown < 4096);
  CHECK(result.accepted() == speech);
  CHECK_FALSE(result.final);
}

TEST_CASE("memory stays flat over 3,000 verifications", "[memory]") {
  soak(models::voiceprint_of(models::kAlice), signals::voice(models::kAlice, 12, 1), 3000);
}

TEST_CASE("memory stays flat over 100,000 verifications by the built-in Model", "[.soak]") {
  soak(models::reader_voiceprint(), signals::joined(signals::reader()), 100'000);
}

TEST_CASE("no freed block still holds audio") {
  const sayso::Audio& clip = signals::reader()[0];
  const sayso::Voiceprint& reader = models::reader_voiceprint();
  for (const std::size_t at : {std::size_t{20000}, clip.frames() - 40}) {
    const float* secret = &clip.samples[at];
    CHECK(copies_freed(secret, 64, [&] { const std::vector<float> plain(secret, secret + 16); }) ==
          1);
    CHECK(copies_freed(secret, 64, [&] {
            sayso::enroll({clip});
            sayso::verify(reader, {clip.samples.data(), clip.frames(), 22050});
            sayso::compare(clip, clip);
          }) == 0);
  }
}

TEST_CASE("no freed block still holds any tensor of a voiceprint") {
  const sayso::Model model = GENERATE(true, false) ? models::small() : sayso::Model::built_in();
  const sayso::Audio& clip = signals::reader()[0];
  const auto make = [&] {
    sayso::Enrollment enrollment(model, {false, ""});
    enrollment.add(clip);
    return enrollment.finish();
  };
  const std::string& path = supplies().path;
  for (const auto& [name, tensor] : read_safetensors(sayso::SharedBytes(make().save())).tensors) {
    if (!mentions(name, "wide/original")) continue;
    CAPTURE(name);
    CHECK(copies_freed(tensor.bytes.data.get(), 16, [&] {
            make().save_file(path, sayso::Overwrite::yes);
            sayso::Gallery gallery(model);
            gallery.add("reader", sayso::Voiceprint::load_file(path, model));
            gallery.save_file(path, sayso::Overwrite::yes);
            sayso::Gallery::load_file(path, model).identify(clip);
          }) == 0);
  }
}
