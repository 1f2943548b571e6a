#include <numeric>

#include "gallery_state.hpp"
#include "storage/names.hpp"
#include "utterance_state.hpp"

namespace sayso {

std::size_t Gallery::State::row_of(const std::string& name) const {
  const auto found = rows.find(name);
  if (found == rows.end())
    throw Error(Status::unknown_name, "the gallery has nobody named \"" + name + "\"");
  return found->second;
}

Gallery::Gallery(const Model& model) : state_(std::make_unique<State>(model)) {}
Gallery::Gallery(Gallery&& other) noexcept = default;
Gallery& Gallery::operator=(Gallery&& other) noexcept = default;
Gallery::~Gallery() = default;

void Gallery::add(const std::string& name, const Voiceprint& voiceprint) {
  validate_name(name);
  State::Member member{name, voiceprint.under(model())};
  const auto lock = state_->writing();
  auto& members = state_->members;
  require(members.size() < kMaxMembers, "a gallery has at most a million members",
          Status::limit_exceeded);
  // All that can fail comes before the first change.
  if (members.size() == members.capacity()) members.reserve(2 * members.size() + 1);
  state_->index.reserve_one();
  if (!state_->rows.emplace(name, members.size()).second) {
    throw Error(Status::name_taken, "the gallery already has somebody named \"" + name + "\"");
  }
  state_->index.set(members.size(), member.voiceprint.data().profile);
  members.push_back(std::move(member));
}

void Gallery::replace(const std::string& name, const Voiceprint& voiceprint) {
  const Voiceprint own = voiceprint.under(model());
  const auto lock = state_->writing();
  const std::size_t row = state_->row_of(name);
  state_->members[row].voiceprint = own;
  state_->index.set(row, own.data().profile);
}

void Gallery::remove(const std::string& name) {
  const auto lock = state_->writing();
  const std::size_t row = state_->row_of(name);
  auto& members = state_->members;
  state_->rows.at(members.back().name) = row;
  state_->rows.erase(name);
  std::swap(members[row], members.back());
  state_->index.set(row, members[row].voiceprint.data().profile);
  state_->index.remove_last();
  members.pop_back();
}

Voiceprint Gallery::get(const std::string& name) const {
  const auto lock = state_->reading();
  return state_->members[state_->row_of(name)].voiceprint;
}

std::vector<std::string> Gallery::names() const {
  const auto lock = state_->reading();
  std::vector<std::string> names;
  for (const auto& entry : state_->rows) names.push_back(entry.first);
  return names;
}

std::size_t Gallery::size() const {
  const auto lock = state_->reading();
  return state_->members.size();
}

const Model& Gallery::model() const { return state_->model; }

Identification Gallery::identify(Utterance& utterance, const SearchOptions& options) const {
  validate_rate(options.false_accept_rate);
  require(options.candidates > 0, "a search returns at least one candidate");
  require(same_model(model(), utterance.model()),
          "the utterance was not made with the gallery's Model", Status::model_mismatch);
  const Recipe& recipe = model().data().recipe;
  const std::size_t method = recipe.method_index(options.method);
  Utterance::State& stream = *utterance.state_;
  Test& test = stream.look();
  if (const std::optional<Result> lack = lack_of_speech(test))
    return {stream.settle(*lack), {}, {}};
  // The speech is summarised before the lock is taken, which is most of the work.
  for (const Term& term : recipe.methods[method].terms) test.probe(test.band, term.scorer);

  const auto lock = state_->reading();
  const auto& members = state_->members;
  std::vector<std::size_t> rows;
  const std::size_t wanted = std::max(options.shortlist, options.candidates);
  if (options.shortlist > 0 && wanted < members.size() && state_->index.usable() &&
      method == recipe.default_method) {
    rows = state_->index.nearest(test, wanted);
  } else {
    rows.resize(members.size());
    std::iota(rows.begin(), rows.end(), 0);
  }
  if (rows.empty()) {
    Result nobody;
    nobody.decision = Decision::reject;
    nobody.reason = Reason::empty_gallery;
    nobody.speech_seconds = test.seconds;
    return {stream.settle(nobody), {}, {}};
  }
  // A stranger has a chance with every member, and the chances add up to no more than their sum.
  const double rate =
      stream.rate_per_look(options.false_accept_rate) / static_cast<double>(members.size());
  std::vector<std::pair<Result, const std::string*>> scored;
  for (const std::size_t row : rows) {
    scored.emplace_back(decide(members[row].voiceprint.data().profile, test, method, rate),
                        &members[row].name);
  }
  const auto end =
      scored.begin() + static_cast<std::ptrdiff_t>(std::min(options.candidates, scored.size()));
  std::partial_sort(scored.begin(), end, scored.end(), [](const auto& a, const auto& b) {
    return a.first.score != b.first.score ? a.first.score > b.first.score : *a.second < *b.second;
  });
  Identification found;
  for (auto best = scored.begin(); best != end; ++best)
    found.candidates.push_back({*best->second, stream.settle(best->first)});
  found.result = found.candidates[0].result;
  if (found.result.accepted()) found.speaker = found.candidates[0].name;
  return found;
}

Identification Gallery::identify(const AudioView& audio, const SearchOptions& options) const {
  Utterance utterance(model(), audio);
  return identify(utterance, options);
}

}  // namespace sayso
