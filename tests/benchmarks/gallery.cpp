// Searches among more voiceprints than there are people to record. A few members are real, and each
// of the others is a blend of the statistics of three more real voices.
#include "sayso/random.hpp"
#include "voiceprint_data.hpp"
#include "workloads.hpp"

namespace benchmark {
namespace {

using namespace sayso;

Voiceprint blend(const Model& model, const std::vector<Record>& voices, Random& random) {
  Record record = voices[random.below(voices.size())];
  for (int i = 0; i < 2; ++i) {
    const Record& other = voices[random.below(voices.size())];
    const auto share = static_cast<float>(random.uniform(0.1, 0.5));
    for (std::size_t band = 0; band < record.bands.size(); ++band) {
      std::vector<Enrolled>& own = record.bands[band].original;
      const std::vector<Enrolled>& added = other.bands[band].original;
      for (std::size_t s = 0; s < std::min(own.size(), added.size()); ++s) {
        own[s].statistics = model.data().scorers[band][s]->combine(own[s].statistics, 1 - share,
                                                                   added[s].statistics, share);
      }
    }
  }
  return seal_voiceprint(model, record);
}

}  // namespace

void identify(const Arguments& arguments) {
  const Model model = Model::built_in();
  std::vector<Record> voices;
  for (const AudioView& clip : Clips(arguments, "voices", 12)) {
    if (const auto voice = unchecked_voiceprint(model, clip)) voices.push_back(record_of(*voice));
  }
  const Clips members(arguments, "members", 30);
  const Clips clips(arguments);

  const double before = memory("VmRSS");
  Gallery gallery(model);
  for (const AudioView& clip : members)
    gallery.add(std::to_string(gallery.size()), unchecked_voiceprint(model, clip).value());
  for (Random random(1); gallery.size() < arguments.count("size");)
    gallery.add(std::to_string(gallery.size()), blend(model, voices, random));
  state("gallery_memory", memory("VmRSS") - before);

  if (arguments.has("searches")) {
    SearchOptions exhaustive;
    exhaustive.shortlist = 0;
    std::size_t searches = 0, agreed = 0;
    for (const AudioView& clip : Clips(arguments, "searches", 4)) {
      Utterance utterance(model, clip);
      const std::vector<Candidate> all = gallery.identify(utterance, exhaustive).candidates;
      // With too little speech, or nobody through the gate, there is no first candidate.
      if (all.empty() || !std::isfinite(all[0].result.score)) continue;
      ++searches;
      agreed += gallery.identify(utterance).candidates[0].name == all[0].name ? 1 : 0;
    }
    state("searches", searches);
    state("agreed", agreed);
  }
  serve(clips.size(), [&] {
    for (const AudioView& clip : clips) gallery.identify(clip);
  });
}

}  // namespace benchmark
