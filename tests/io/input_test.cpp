#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

#include "io/recordings.hpp"

#ifndef _WIN32
#include <arpa/inet.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

using namespace recordings;
using sayso::io::Decoder;
using sayso::io::read_audio;

TEST_CASE_METHOD(Studio, "what cannot be opened has its own status") {
  CHECK(status_of([] { read_audio("absent.wav"); }) == "file_not_found");
  CHECK(mentions(message_of([] { read_audio("absent.wav"); }), "absent.wav"));
  CHECK(mentions(message_of([] { read_audio("."); }), "is a folder"));
  CHECK(status_of([] { read_audio(nullptr, 1); }) == "null_pointer");
}

TEST_CASE_METHOD(Studio, "a playlist or script does not lead to another file") {
  for (const char* text :
       {"ffconcat version 1.0\nfile tone.wav\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\ntone.wav\n#EXT-X-ENDLIST\n"}) {
    for (const char* name : {"list.wav", "list.m3u8", "list.ffconcat"}) {
      write(name, text);
      CHECK(status_of([&] { read_audio(name); }) == "invalid_audio");
    }
  }
}

TEST_CASE_METHOD(Studio, "many threads decode at once") {
  const std::string name = encode("", "a.opus").empty() ? "tone.wav" : "a.opus";
  const sayso::Audio expected = read_audio(name);
  std::vector<std::future<bool>> results;
  for (int i = 0; i < 8; ++i) {
    results.push_back(std::async(std::launch::async,
                                 [&] { return read_audio(name).samples == expected.samples; }));
  }
  for (auto& result : results) CHECK(result.get());
}

#ifndef _WIN32

namespace {

// Puts a pipe in the place of standard input.
class PipedInput {
 public:
  PipedInput() {
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    dup2(ends[0], 0);
    close(ends[0]);
    writer_ = ends[1];
  }
  ~PipedInput() {
    end();
    dup2(before_, 0);
    close(before_);
  }
  void send(const std::string& bytes) const {
    REQUIRE(write(writer_, bytes.data(), bytes.size()) == static_cast<ssize_t>(bytes.size()));
  }
  void end() {
    if (writer_ >= 0) close(writer_);
    writer_ = -1;
  }

 private:
  int before_ = dup(0);
  int writer_ = -1;
};

}  // namespace

TEST_CASE_METHOD(Studio, "a name is only a name") {
  for (const char* name : {"concat:tone.wav|tone.wav", "file:tone.wav", "pipe:0", "take%d.png",
                           "Réunion 10:30.m3u8", "data:audio.raw"}) {
    CAPTURE(name);
    CHECK(status_of([&] { read_audio(name); }) == "file_not_found");
    write(name, wav(tone(0.5)));
    CHECK(read_audio(name).frames() == 8000);
  }
}

TEST_CASE_METHOD(Studio, "no URL is followed, as a name or in a file") {
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  REQUIRE(bind(listener, reinterpret_cast<sockaddr*>(&address), size) == 0);
  REQUIRE(listen(listener, 8) == 0);
  REQUIRE(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size) == 0);
  const std::string url = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port)) + "/a.mp3";
  std::atomic<bool> done{false};
  auto calls = std::async(std::launch::async, [&] {
    int count = 0;
    for (pollfd caller{listener, POLLIN, 0}; !done;) {
      if (poll(&caller, 1, 10) <= 0) continue;
      close(accept(listener, nullptr, nullptr));
      ++count;
    }
    return count;
  });

  CHECK(status_of([&] { read_audio(url); }) == "file_not_found");
  for (const std::string& text :
       {"#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\n" + url + "\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile " + url + "\n"}) {
    write("list.m3u8", text);
    CHECK(status_of([] { read_audio("list.m3u8"); }) == "invalid_audio");
  }
  done = true;
  CHECK(calls.get() == 0);
  close(listener);
}

TEST_CASE("WAV from a microphone gives audio after a tenth of a second") {
  const int rate = GENERATE(8000, 16000, 48000);
  const std::size_t length = GENERATE(0u, 0x7FFFFFFFu, 0x80000000u, 0xFFFFFFFFu);
  const std::size_t filler = GENERATE(0, 4000);
  CAPTURE(rate, length, filler);
  std::string header =
      wav("", rate, 1, 16, "FLLR" + little_endian(filler, 4) + std::string(filler, '\0'));
  header.replace(header.size() - 4, 4, little_endian(length, 4));
  const std::string pcm = tone(0.1, rate);

  PipedInput input;
  input.send(header + pcm);
  std::promise<void> first;
  auto all = std::async(std::launch::async, [&] {
    Decoder decoder("-");
    std::size_t frames = decoder.read().value().frames;
    first.set_value();
    while (const auto chunk = decoder.read()) frames += chunk->frames;
    return frames;
  });
  CHECK(first.get_future().wait_for(std::chrono::seconds(5)) == std::future_status::ready);
  input.send(pcm);
  input.end();
  CHECK(all.get() == pcm.size());
}

TEST_CASE_METHOD(Studio, "a pipe gives what the file gives, even with its index at the end") {
  const std::string name = GENERATE("a.m4a", "a.caf", "a.flac", "a.opus");
  CAPTURE(name);
  const std::string bytes = encode(name == "a.m4a" ? "-c:a alac -ac 8" : "", name);
  if (bytes.empty()) return;
  PipedInput input;
  auto piped = std::async(std::launch::async, [] { return read_audio("-"); });
  input.send(bytes);
  input.end();
  CHECK((piped.get().samples == decode(bytes).samples));
}

#endif
