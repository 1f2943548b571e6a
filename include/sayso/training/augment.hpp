/// @file
/// Makes clean mono speech sound as if it had been recorded elsewhere.
#pragma once

#include <vector>

#include "sayso/audio/audio.hpp"
#include "sayso/random.hpp"

namespace sayso {

/// Adds `noise`, repeated from a random place, so that the audio's power is `snr_db` above its own.
void add_noise(Audio& audio, const Buffer<float>& noise, double snr_db, Random& random);

/// Noise whose spectrum is flat up to `corner_hz`, and falls by 6 dB an octave above it.
Buffer<float> coloured_noise(std::size_t samples, int rate_hz, double corner_hz, Random& random);

/// Adds a room's echo, which dies by 60 dB in `decay_seconds` and is `direct_db` below the voice.
void reverberate(Audio& audio, double decay_seconds, double direct_db, Random& random);

/// Raises or lowers a few random parts of the spectrum by up to `most_db`.
void equalise(Audio& audio, double most_db, Random& random);

/// Passes it through an 8 kHz µ-law line, cut below 300 Hz if `band_pass`. The result is at 8 kHz.
void telephone(Audio& audio, bool band_pass);

/// A random mix of the above, with sounds from `noises`, which are mono at the audio's rate.
Audio augmented(Audio audio, const std::vector<Audio>& noises, bool by_telephone, Random& random);

}  // namespace sayso
