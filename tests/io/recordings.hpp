// Recordings for the tests, written here or by the ffmpeg command.
#pragma once

#include <cmath>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

#include "sayso/io.hpp"
#include "support/catch.hpp"

namespace recordings {

namespace fs = std::filesystem;

constexpr double kToneHz = 440;
constexpr double kPi = 3.14159265358979323846;

inline std::string little_endian(std::size_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
  return text;
}

/// 16-bit mono samples of a tone.
inline std::string tone(double seconds, int rate = 16000) {
  std::string pcm;
  for (int i = 0; i < std::lround(seconds * rate); ++i) {
    pcm += little_endian(std::lround(8000 * std::sin(2 * kPi * kToneHz * i / rate)), 2);
  }
  return pcm;
}

/// A WAV file of 16-bit or of float samples; `extra` goes before them.
inline std::string wav(const std::string& data, int rate = 16000, int channels = 1, int bits = 16,
                       const std::string& extra = "") {
  const int frame = channels * bits / 8;
  const std::string body = "WAVEfmt " + little_endian(16, 4) +
                           little_endian(bits == 16 ? 1 : 3, 2) + little_endian(channels, 2) +
                           little_endian(rate, 4) + little_endian(rate * frame, 4) +
                           little_endian(frame, 2) + little_endian(bits, 2) + extra + "data" +
                           little_endian(data.size(), 4) + data;
  return "RIFF" + little_endian(body.size(), 4) + body;
}

inline sayso::Audio decode(const std::string& bytes) {
  return sayso::io::read_audio(bytes.data(), bytes.size());
}

inline double seconds(const sayso::Audio& audio) {
  return static_cast<double>(audio.frames()) / audio.rate;
}

/// The share of the first channel's energy that is the tone, in 50 ms from `start` seconds.
inline double purity(const sayso::Audio& audio, double start) {
  const auto first = static_cast<std::size_t>(start * audio.rate);
  const int count = audio.rate / 20;
  double sine = 0, cosine = 0, energy = 0;
  for (int i = 0; i < count; ++i) {
    const double x = audio.samples.at((first + i) * audio.channels);
    sine += x * std::sin(2 * kPi * kToneHz * i / audio.rate);
    cosine += x * std::cos(2 * kPi * kToneHz * i / audio.rate);
    energy += x * x;
  }
  return 2 * (sine * sine + cosine * cosine) / (count * energy);
}

/// A fresh working directory that holds `tone.wav`, three seconds long.
class Studio {
 public:
  Studio() {
    sayso::io::silence_ffmpeg();
    fs::create_directory(root_);
    fs::current_path(root_);
    write("tone.wav", wav(tone(3)));
  }
  ~Studio() {
    fs::current_path(before_);
    fs::remove_all(root_);
  }

  void write(const std::string& name, const std::string& bytes) const {
    std::ofstream(fs::u8path(name), std::ios::binary) << bytes;
  }

  /// Runs ffmpeg on the tone and returns the file; nothing, with a warning, if ffmpeg cannot.
  std::string encode(const std::string& options, const std::string& name) const {
    const std::string command = "ffmpeg -v error -nostdin -y -i tone.wav " + options + " " + name;
    if (std::system(command.c_str()) != 0) {
      WARN("skipped, since this failed: " << command);
      return "";
    }
    std::ostringstream bytes;
    bytes << std::ifstream(name, std::ios::binary).rdbuf();
    return bytes.str();
  }

 private:
  fs::path before_ = fs::current_path();
  fs::path root_ =
      fs::temp_directory_path() / ("sayso-io-" + std::to_string(std::random_device()()));
};

}  // namespace recordings
