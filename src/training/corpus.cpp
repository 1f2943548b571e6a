#include "training/corpus.hpp"

#include <set>

#include "sayso/training/augment.hpp"
#include "storage/names.hpp"

namespace sayso {
namespace {

constexpr std::size_t kLeastSpeakers = 8;

void add_take(const Pipeline& pipeline, const Speech& speech, Session& session) {
  const std::size_t rows = speech.frames.rows(), spoken = speech.speech_frames(0, rows);
  if (spoken < pipeline.frames(0.5)) return;
  session.takes.push_back({speech.frames, pipeline.band_of(speech.verdicts.data(), rows),
                           static_cast<float>(spoken) / static_cast<float>(rows)});
}

Session analyse_session(const Workshop& shop, const std::vector<const Recording*>& clips,
                        const std::vector<Audio>& noise, Random random) {
  const Pipeline& pipeline = shop.pipeline;
  const Recipe::TrainingSettings& settings = shop.recipe().training;
  const int rate = pipeline.routine.framing().rate_hz;
  const AnalyserOptions options = pipeline.analyser_options(settings.session_seconds);
  Analyser analyser(pipeline.routine, options);
  const auto analyse = [&](const Audio& audio) -> const Speech& {
    analyser.reset();
    analyser.feed(audio);
    analyser.finish();
    return analyser.speech();
  };
  Speech speech;
  Audio joined{{}, rate, 1};
  for (const Recording* clip : clips) {
    if (speech.frames.rows() >= options.max_frames) break;
    const Audio audio = to_mono(clip->load(), rate);
    const Speech& more = analyse(audio);
    if (more.verdicts.empty()) continue;
    speech.append(more);
    const double used =
        (static_cast<double>(more.verdicts.back().index) / pipeline.routine.frame_rate() + 0.5) *
        rate;
    const std::size_t count = std::min(audio.samples.size(), static_cast<std::size_t>(used));
    joined.samples.insert(joined.samples.end(), audio.samples.data(), audio.samples.data() + count);
  }
  Session session;
  add_take(pipeline, speech, session);
  const std::size_t copies =
      settings.augmented_copies +
      (shop.recipe().speech.telephone && settings.augmented_copies > 0 ? 1 : 0);
  for (std::size_t copy = 0; copy < copies && !session.takes.empty(); ++copy) {
    add_take(pipeline, analyse(augmented(joined, noise, copy == settings.augmented_copies, random)),
             session);
  }
  return session;
}

}  // namespace

const Take* Session::draw(Band band, Random& random) const {
  std::vector<const Take*> usable;
  for (const Take& take : takes) {
    if (take.band <= band) usable.push_back(&take);
  }
  if (usable.empty()) return nullptr;
  if (random.below(2) == 0) return usable[random.below(usable.size())];
  return band == kNarrow && random.below(2) == 0 ? usable.back() : usable.front();
}

std::vector<Speaker> analyse_corpus(const Workshop& shop, const std::vector<Recording>& recordings,
                                    const std::vector<Audio>& noise) {
  std::map<std::pair<std::string, std::string>, std::vector<const Recording*>> by_session;
  std::map<std::string, std::size_t> sources;
  for (const Recording& recording : recordings) {
    validate_name(recording.speaker);
    require(static_cast<bool>(recording.load), "a recording has no audio to load",
            Status::null_pointer);
    by_session[{recording.speaker, recording.session}].push_back(&recording);
    sources.emplace(recording.source, sources.size());
  }
  std::vector<const std::vector<const Recording*>*> jobs;
  for (const auto& entry : by_session) jobs.push_back(&entry.second);
  std::vector<Audio> sounds;
  for (const Audio& sound : noise)
    sounds.push_back(to_mono(sound, shop.pipeline.routine.framing().rate_hz));
  std::vector<Session> sessions(jobs.size());
  shop.workers.run("Analysing speech", jobs.size(), [&](std::size_t i) {
    sessions[i] = analyse_session(shop, *jobs[i], sounds, shop.random(0, i));
  });

  std::vector<Speaker> speakers;
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    if (sessions[i].takes.empty()) continue;
    const Recording& first = *jobs[i]->front();
    if (speakers.empty() || speakers.back().name != first.speaker) {
      speakers.push_back({first.speaker, sources[first.source], {}, 0});
    }
    speakers.back().frames += sessions[i].takes[0].frames.rows();
    speakers.back().sessions.push_back(std::move(sessions[i]));
  }
  if (speakers.size() < kLeastSpeakers) {
    throw Error(Status::too_little_speech, "there is speech of " + std::to_string(speakers.size()) +
                                               " speakers, and a calibration needs at least 8");
  }
  return speakers;
}

Speakers all_of(const std::vector<Speaker>& speakers) {
  Speakers pointers;
  for (const Speaker& speaker : speakers) pointers.push_back(&speaker);
  return pointers;
}

Speakers without(const Speakers& speakers, const Speakers& left_out) {
  const std::set<const Speaker*> out(left_out.begin(), left_out.end());
  Speakers rest;
  std::copy_if(speakers.begin(), speakers.end(), std::back_inserter(rest),
               [&](const Speaker* speaker) { return out.count(speaker) == 0; });
  return rest;
}

Speakers spread_over_sources(Speakers speakers, std::size_t count) {
  std::stable_sort(speakers.begin(), speakers.end(),
                   [](auto a, auto b) { return a->frames > b->frames; });
  std::map<std::size_t, std::size_t> seen;
  std::map<const Speaker*, std::size_t> rank;
  for (const Speaker* speaker : speakers) rank[speaker] = seen[speaker->source]++;
  std::stable_sort(speakers.begin(), speakers.end(),
                   [&](auto a, auto b) { return rank[a] < rank[b]; });
  speakers.resize(std::min(count, speakers.size()));
  return speakers;
}

}  // namespace sayso
