#include "evaluation/speakers.hpp"

#include "evaluation/ranking.hpp"

namespace sayso::evaluation {
namespace {

constexpr std::uint32_t nobody = UINT32_MAX;

std::size_t index_count(const std::uint32_t* indices, std::size_t count) {
  return indices ? *std::max_element(indices, indices + count) + 1 : 1;
}

}  // namespace

Speakers find_speakers(const Trials& trials) {
  const std::uint32_t* claims = trials.speakers ? trials.speakers : trials.clients;
  const auto claim = [&](std::size_t row) { return claims ? claims[row] : 0; };

  // Disjoint sets, with path halving.
  std::vector<std::uint32_t> parent(index_count(claims, trials.count));
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::uint32_t member) {
    while (parent[member] != member) member = parent[member] = parent[parent[member]];
    return member;
  };
  std::vector<std::uint32_t> owners(index_count(trials.recordings, trials.count), nobody);
  for (std::size_t row = 0; trials.recordings && row < trials.count; ++row) {
    if (!trials.is_target[row]) continue;
    std::uint32_t& owner = owners[trials.recordings[row]];
    if (owner == nobody) owner = claim(row);
    parent[root(claim(row))] = root(owner);
  }

  Speakers speakers;
  std::vector<std::uint32_t> numbers(parent.size(), nobody);
  speakers.claimed.resize(trials.count);
  for (std::size_t row = 0; row < trials.count; ++row) {
    std::uint32_t& number = numbers[root(claim(row))];
    if (number == nobody) number = speakers.count++;
    speakers.claimed[row] = number;
  }
  for (std::uint32_t& owner : owners)
    owner = owner == nobody ? speakers.count : numbers[root(owner)];
  speakers.impostor.assign(trials.count, speakers.count);
  for (std::size_t row = 0; trials.recordings && row < trials.count; ++row) {
    const std::uint32_t owner = owners[trials.recordings[row]];
    if (owner != speakers.claimed[row]) speakers.impostor[row] = owner;
  }
  return speakers;
}

}  // namespace sayso::evaluation
