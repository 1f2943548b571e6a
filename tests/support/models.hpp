// Small Models, trained on synthetic voices.
#pragma once

#include "sayso/sayso.hpp"
#include "sayso/training/train.hpp"

namespace models {

/// Two sessions of each of `count` voices, numbered from `first`.
std::vector<sayso::Recording> background(std::size_t count = 48, std::uint64_t first = 100);

/// A recipe with every scorer but the networks, and every normalisation, gate and fusion.
extern const char* const kSmallRecipe;

/// Voices that the small Model tells apart with a wide margin.
constexpr std::uint64_t kAlice = 3, kBob = 4, kCarol = 13, kStranger = 9;

/// The bytes of a file in tests/fixtures.
sayso::Bytes fixture(const std::string& name);

/// The Model of that recipe and background, as format version 1 stored it.
const sayso::Model& small();

/// A voiceprint of a synthetic voice.
sayso::Voiceprint voiceprint_of(std::uint64_t speaker, const sayso::Model& model = small());

/// Four seconds of that voice that its voiceprint has not heard.
sayso::Audio test_clip(std::uint64_t speaker);

/// A voiceprint of the real reader's first three clips, under the built-in Model.
const sayso::Voiceprint& reader_voiceprint();

}  // namespace models
