#include "shortlist.hpp"

#include <numeric>

#include "kernels/dense.hpp"

namespace sayso {
namespace {

template <class Values>
void grow_for(Values& values, std::size_t size) {
  if (size > values.capacity()) values.reserve(size + size / 2);
}

}  // namespace

ShortlistIndex::ShortlistIndex(const ModelData& model)
    : term_(model.recipe.methods[model.recipe.default_method].terms[0]) {
  for (const Scorers& scorers : model.scorers) {
    bands_.emplace_back().width = scorers[term_.scorer]->direction_size();
  }
  if (std::any_of(bands_.begin(), bands_.end(), [](const InBand& in) { return in.width == 0; }))
    bands_.clear();
}

void ShortlistIndex::reserve_one() {
  for (InBand& in : bands_) {
    grow_for(in.entries, in.entries.size() + 1);
    grow_for(in.values, in.values.size() + in.width);
  }
}

void ShortlistIndex::set(std::size_t row, const Profile& profile) {
  for (std::size_t band = 0; band < bands_.size(); ++band) {
    InBand& in = bands_[band];
    in.entries.resize(std::max(in.entries.size(), row + 1));
    in.values.resize(in.entries.size() * in.width);
    in.entries[row] = {};
    std::fill_n(&in.values[row * in.width], in.width, 0);
    if (profile.bands[band].clients.empty()) continue;
    const Client& client = *profile.bands[band].clients[term_.scorer];
    const Reference::Direction direction = client.reference->direction();
    in.entries[row] = {direction.scale, client.moments};
    std::copy_n(direction.values, in.width, &in.values[row * in.width]);
  }
}

void ShortlistIndex::remove_last() {
  for (InBand& in : bands_) {
    in.entries.pop_back();
    wipe(&in.values[in.entries.size() * in.width], in.width);
    in.values.resize(in.entries.size() * in.width);
  }
}

std::vector<std::size_t> ShortlistIndex::nearest(Test& test, std::size_t count) const {
  const std::size_t members = bands_[0].entries.size();
  std::vector<std::size_t> left(members);
  std::iota(left.begin(), left.end(), 0);
  std::vector<std::pair<float, std::size_t>> ranked;
  ranked.reserve(members);
  std::vector<float> products(members);
  const bool adaptive = term_.normalisation == Normalisation::adaptive;
  // Members who lack the test's band are left for the narrower one.
  for (std::size_t band = test.band; band < bands_.size() && !left.empty(); ++band) {
    const InBand& in = bands_[band];
    Probe& probe = test.probe(Band(band), term_.scorer);
    const CohortMoments moments = adaptive ? probe.moments() : CohortMoments();
    kernels::dot_rows(in.values.data(), members, in.width, probe.points().data(), products.data());
    const auto rank = [&](std::size_t row) {
      const Entry& entry = in.entries[row];
      if (entry.scale == 0) return false;
      const float distance =
          adaptive_normalised(1 - entry.scale * products[row], entry.moments, moments);
      if (!std::isnan(distance)) ranked.emplace_back(distance, row);
      return true;
    };
    left.erase(std::remove_if(left.begin(), left.end(), rank), left.end());
  }
  const auto end = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(count, ranked.size()));
  std::nth_element(ranked.begin(), end, ranked.end());
  std::vector<std::size_t> rows;
  for (auto best = ranked.begin(); best != end; ++best) rows.push_back(best->second);
  return rows;
}

}  // namespace sayso
