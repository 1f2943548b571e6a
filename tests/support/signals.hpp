// Seeded test data: numbers, tones and voices.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sayso/audio/audio.hpp"
#include "sayso/matrix.hpp"
#include "sayso/random.hpp"

namespace signals {

sayso::Matrix normal_matrix(std::size_t rows, std::size_t cols, std::uint64_t seed);
/// Infinite if the shapes differ or a value is NaN.
double largest_difference(sayso::MatrixView a, sayso::MatrixView b);
sayso::MatrixView as_row(const sayso::Buffer<float>& values);

/// `wave` gives the sample at each time in seconds.
sayso::Audio sound(double seconds, const std::function<double(double)>& wave, int rate = 16000);
sayso::Audio silence(double seconds);
sayso::Audio white_noise(double seconds, double level, std::uint64_t seed = 1);
double sine(double hertz, double seconds);
sayso::Audio joined(const std::vector<sayso::Audio>& parts);
sayso::Audio scaled(sayso::Audio audio, float gain);

/// Syllables from a source-filter voice. `speaker` fixes the throat and the pitch; `take` the
/// words.
sayso::Audio voice(std::uint64_t speaker, double seconds, std::uint64_t take = 0);

/// Two real people, from Debian's pocketsphinx-testdata: five clips of each, at 16 kHz.
/// The reader's last 7.1, 3.0, 5.3, 6.0 and 3.3 s, and the card player's 1 to 3.5 s.
const std::vector<sayso::Audio>& reader();
const std::vector<sayso::Audio>& card_player();

/// Hands over `audio` in chunks of random length, from none to `longest` frames.
void in_chunks(const sayso::AudioView& audio, std::size_t longest, std::uint64_t seed,
               const std::function<void(const sayso::AudioView&)>& take);

/// Runs `check` on each instruction set that this processor has.
void on_every_target(const std::function<void()>& check);

}  // namespace signals
