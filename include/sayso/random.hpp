/// @file
/// Seeded random numbers that are the same with every compiler and standard library.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace sayso {

/// The SplitMix64 generator (Steele, Lea and Flood, 2014).
class Random {
 public:
  /// Equal seeds give equal sequences; `stream` gives independent ones for one seed.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = next() ^ (stream * 0xD1342543DE82EF95U);
  }

  /// 64 random bits.
  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
  }
  /// A whole number from 0 to `count` - 1.
  std::size_t below(std::size_t count) { return next() % count; }
  /// A number from `low` up to `high`.
  double uniform(double low = 0, double high = 1) {
    return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
  }
  /// A standard normal number.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(uniform(0, 6.283185307179586));
  }

 private:
  std::uint64_t state_;
};

}  // namespace sayso
