// The figures of docs/accuracy.md for streams, enrollment checks, updates and galleries.
#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "corpus/corpus.hpp"
#include "sayso/training/augment.hpp"
#include "support/catch.hpp"

using namespace corpus;
using sayso::Audio;
using sayso::AudioView;
using sayso::Decision;
using sayso::Result;
using sayso::Utterance;
using sayso::Voiceprint;

namespace {

constexpr std::size_t kPoll = 1600;

// A minute of each chapter that has so much.
Protocol long_streams() {
  Protocol protocol{dev().people, {}};
  for (const Person& person : dev().people) {
    Clip stream{person.speaker, person.session, {}};
    for (const Audio& clip : person.clips) append(stream.audio, clip);
    for (const Clip& test : dev().tests) {
      if (test.session == person.session) append(stream.audio, test.audio);
    }
    if (stream.audio.frames() < 60 * 16000) continue;
    stream.audio.samples.resize(60 * 16000);
    protocol.tests.push_back(std::move(stream));
  }
  return protocol;
}

// The least careful caller: asks after every chunk, ignores rejects, and stops at the first accept.
Outcomes first_accepts(const Protocol& protocol, const sayso::UtteranceOptions& options = {}) {
  return run(protocol, [&](std::size_t t) {
    const AudioView audio = protocol.tests[t].audio;
    Utterance stream(model(), options);
    std::vector<Result> results(dev_voiceprints().size());
    for (std::size_t at = 0; !stream.finished(); at += kPoll) {
      at < audio.frames ? stream.feed(audio.slice(at, kPoll)) : stream.finish();
      for (std::size_t p = 0; p < results.size(); ++p) {
        if (!results[p].accepted()) results[p] = stream.verify(dev_voiceprints()[p]);
      }
    }
    return results;
  });
}

// For the dearest measurements.
template <class Item>
void keep_every(std::size_t stride, std::vector<Item>& items) {
  std::vector<Item> kept;
  for (std::size_t i = 0; i < items.size(); i += stride) kept.push_back(std::move(items[i]));
  items = std::move(kept);
}

double share(std::size_t part, std::size_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

TEST_CASE("the rate holds for a caller who stops at the first accept", "[live]") {
  const Outcomes outcomes = first_accepts(in_pairs(dev()));
  std::vector<double> waits;
  for (const auto& trial : outcomes.trials) {
    if (trial.target) waits.push_back(trial.result.accepted() ? trial.result.speech_seconds : 99);
  }
  const sayso::Evaluation e = outcomes.evaluate();
  report_rate("8 s streams: false accepts", e.false_accept_rate.value);
  report_rate("8 s streams: false rejects", e.false_reject_rate.value);
  report("8 s streams: median speech until a genuine speaker is accepted", median(waits), "s");
  CHECK(e.false_accept_rate.value <= 0.02);
  CHECK(median(waits) <= 2.5);

  const double talking_on = first_accepts(long_streams()).evaluate().false_accept_rate.value;
  report_rate("60 s streams: false accepts", talking_on);
  CHECK(talking_on <= 0.02);
}

TEST_CASE("a sliding window keeps its rate per minute, and notices a change of speaker", "[live]") {
  constexpr double kWindow = 5;
  Protocol streams = long_streams();
  keep_every(3, streams.tests);
  const double per_minute = first_accepts(streams, {0, kWindow}).evaluate().false_accept_rate.value;
  report_rate("5 s window: impostors accepted at some time in a minute", per_minute);
  CHECK(per_minute <= 0.02);

  std::vector<double> delays;
  std::atomic<std::size_t> looks = 0, accepted = 0;
  std::mutex mutex;
  in_parallel(streams.tests.size(), [&](std::size_t t) {
    const Clip& owner = streams.tests[t];
    const Clip& intruder = streams.tests[(t + 7) % streams.tests.size()];
    const auto person = std::find_if(
        dev().people.begin(), dev().people.end(),
        [&](const Person& p) { return p.speaker == owner.speaker && p.session != owner.session; });
    if (person == dev().people.end() || intruder.speaker == owner.speaker) return;
    const Voiceprint& voiceprint = dev_voiceprints()[person - dev().people.begin()];
    Utterance stream(model(), sayso::UtteranceOptions{0, kWindow});
    for (std::size_t second = 0; second < 20; ++second) {
      stream.feed(AudioView(owner.audio).slice(second * 16000, 16000));
      if (second >= 5) ++looks, accepted += stream.verify(voiceprint).accepted() ? 1 : 0;
    }
    std::size_t fed = 0;
    for (; fed < 30 * 16000 && stream.verify(voiceprint).accepted(); fed += kPoll)
      stream.feed(AudioView(intruder.audio).slice(fed, kPoll));
    const std::lock_guard lock(mutex);
    if (fed > 0) delays.push_back(static_cast<double>(fed) / 16000);
  });
  report_rate("5 s window: share of the time that the owner is accepted", share(accepted, looks));
  report("5 s window: median time to notice another speaker", median(delays), "s");
  CHECK(median(delays) <= 4);
}

TEST_CASE("enrollment takes ordinary speech, and refuses what would spoil a voiceprint", "[live]") {
  const std::vector<Person>& people = dev().people;
  const std::size_t tried = people.size() / 2;
  std::map<std::string, std::map<std::string, std::size_t>> counts;
  std::mutex mutex;
  in_parallel(tried, [&](std::size_t half) {
    const std::size_t p = 2 * half;
    const auto count = [&](const char* kind, const std::vector<AudioView>& clips) {
      const std::string status = status_of([&] { sayso::enroll(clips, model()); });
      const std::lock_guard lock(mutex);
      ++counts[kind][status];
    };
    const std::vector<AudioView> own(people[p].clips.begin(), people[p].clips.end());
    const Person& other = people[(p + 11) % people.size()];
    Audio whole, two, loud, noisy;
    for (const AudioView& clip : own) append(whole, clip);
    append(two, AudioView(whole).slice(0, 16 * 16000));
    for (const Audio& clip : other.clips) append(two, clip);
    two.samples.resize(26 * 16000);
    loud = noisy = whole;
    const float peak = *std::max_element(loud.samples.begin(), loud.samples.end());
    for (float& sample : loud.samples) sample = std::clamp(20 * sample, -peak, peak);
    sayso::Random random(p);
    sayso::add_noise(noisy, sayso::coloured_noise(whole.frames(), 16000, 1000, random), 0, random);
    Audio copy = whole;
    copy.samples.erase(copy.samples.begin(), copy.samples.begin() + 16000);
    for (float& sample : copy.samples) sample *= 0.3F;

    count("one chapter in clips", own);
    count("one chapter in one clip", {whole});
    count("a stranger's clip after it", {whole, other.clips[0]});
    count("a stranger within the clip", {two});
    count("a quieter, trimmed copy after it", {whole, copy});
    count("26 dB too loud", {loud});
    count("noise at 0 dB", {noisy});
    if (p + 1 < people.size() && people[p + 1].speaker == people[p].speaker)
      count("another chapter after it", {whole, people[p + 1].clips[0]});
  });
  for (const auto& [kind, statuses] : counts) {
    for (const auto& [status, count] : statuses)
      report("enrolling " + kind + ": " + status, static_cast<double>(count));
  }
  CHECK(counts["one chapter in clips"]["ok"] == tried);
  CHECK(counts["one chapter in one clip"]["ok"] == tried);
  CHECK(share(counts["a stranger's clip after it"]["second_speaker"], tried) >= 0.8);
  CHECK(share(counts["a stranger within the clip"]["second_speaker"], tried) >= 0.7);
  CHECK(counts["a quieter, trimmed copy after it"]["duplicate_audio"] == tried);
  CHECK(counts["26 dB too loud"]["clipped"] == tried);
  CHECK(share(counts["noise at 0 dB"]["ok"], tried) <= 0.2);
}

TEST_CASE("an update with a second chapter helps on the others", "[live]") {
  const std::vector<Person>& people = dev().people;
  std::vector<Voiceprint> updated = dev_voiceprints();
  std::vector<std::string> used(people.size());
  std::atomic<std::size_t> offered = 0, taken = 0, strangers_taken = 0;
  in_parallel(people.size(), [&](std::size_t p) {
    const auto update = [&](const Person& with) {
      Audio whole;
      for (const Audio& clip : with.clips) append(whole, clip);
      sayso::Enrollment enrollment(dev_voiceprints()[p]);
      enrollment.add(whole);
      return enrollment.finish();
    };
    for (std::size_t step = 1; step < people.size() && used[p].empty(); ++step) {
      const Person& second = people[(p + step) % people.size()];
      if (second.speaker != people[p].speaker) continue;
      used[p] = second.session;
      ++offered;
      if (status_of([&] { updated[p] = update(second); }) == "ok") ++taken;
    }
    for (const std::size_t step : {11, 29, 47}) {
      if (status_of([&] { update(people[(p + step) % people.size()]); }) == "ok") ++strangers_taken;
    }
  });
  const auto on_other_chapters = [&](const std::vector<Voiceprint>& voiceprints) {
    Outcomes outcomes = verify_all(dev(), voiceprints);
    const auto heard = [&](const auto& trial) {
      return dev().tests[trial.test].session == used[trial.person];
    };
    outcomes.trials.erase(std::remove_if(outcomes.trials.begin(), outcomes.trials.end(), heard),
                          outcomes.trials.end());
    return outcomes.evaluate();
  };
  const sayso::Evaluation before = on_other_chapters(dev_voiceprints()),
                          after = on_other_chapters(updated);
  report_rate("updates by the owner that are taken", share(taken, offered));
  report("updates by a stranger that are taken, of 258", static_cast<double>(strangers_taken));
  report_rate("EER on the other chapters, before the update", before.eer.value);
  report_rate("EER on the other chapters, after the update", after.eer.value);
  report_rate("false accepts after the update", after.false_accept_rate.value);
  CHECK(after.eer.value < before.eer.value);
  CHECK(after.false_accept_rate.value <= 0.02);
  CHECK(strangers_taken == 0);
}

TEST_CASE("a gallery names its members and not strangers", "[live]") {
  std::map<std::string, std::size_t> first_chapter;
  for (std::size_t p = 0; p < dev().people.size(); ++p)
    first_chapter.emplace(dev().people[p].speaker, p);
  std::atomic<std::size_t> members = 0, named = 0, strangers = 0, mistaken = 0;
  // Each half of the speakers in turn is enrolled.
  for (const std::size_t half : {0, 1}) {
    sayso::Gallery gallery(model());
    std::map<std::string, std::string> enrolled_session;
    std::size_t place = 0;
    for (const auto& [speaker, p] : first_chapter) {
      if (place++ % 2 != half) continue;
      gallery.add(speaker, dev_voiceprints()[p]);
      enrolled_session[speaker] = dev().people[p].session;
    }
    in_parallel(dev().tests.size(), [&](std::size_t t) {
      const Clip& test = dev().tests[t];
      const auto member = enrolled_session.find(test.speaker);
      const std::string found = gallery.identify(test.audio).speaker;
      if (member == enrolled_session.end()) {
        ++strangers, mistaken += found.empty() ? 0 : 1;
      } else if (member->second != test.session) {
        ++members, named += found == test.speaker ? 1 : 0;
      }
    });
  }
  report_rate("half of the speakers enrolled: members' clips named", share(named, members));
  report_rate("half of the speakers enrolled: strangers' clips named", share(mistaken, strangers));
  CHECK(share(named, members) >= 0.63);
  CHECK(share(mistaken, strangers) <= 0.02);
}

TEST_CASE("the largest gallery of real voices names few strangers", "[.gallery]") {
  std::map<std::string, std::vector<Audio>> clips;
  for (Clip& clip : read_clips("train/speakers.tsv", [](const std::string&) { return true; })) {
    if (clips[clip.speaker].size() < 8) clips[clip.speaker].push_back(std::move(clip.audio));
  }
  for (const Person& person : commands().people) clips["commands-" + person.speaker] = person.clips;
  std::vector<std::string> names;
  for (const auto& entry : clips) names.push_back(entry.first);
  sayso::Gallery gallery(model());
  in_parallel(names.size(), [&](std::size_t i) {
    // Those with too little speech for a voiceprint stay out.
    status_of([&] { gallery.add(names[i], enroll_unchecked(clips.at(names[i]))); });
  });
  std::atomic<std::size_t> mistaken = 0;
  in_parallel(dev().tests.size(), [&](std::size_t t) {
    mistaken += gallery.identify(dev().tests[t].audio).result.accepted() ? 1 : 0;
  });
  report("members of the largest gallery", static_cast<double>(gallery.size()));
  report_rate("largest gallery: strangers' clips named", share(mistaken, dev().tests.size()));
  CHECK(gallery.size() >= 500);
  CHECK(share(mistaken, dev().tests.size()) <= 0.02);
}
