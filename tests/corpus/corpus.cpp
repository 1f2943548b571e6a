#include "corpus/corpus.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <thread>

#include "cli/table.hpp"
#include "parallel.hpp"
#include "sayso/audio/converter.hpp"
#include "sayso/io.hpp"

namespace corpus {
namespace {

using sayso::Audio;

std::string in_corpus(const std::string& name) {
  const char* folder = std::getenv("SAYSO_CORPUS");
  sayso::require(folder != nullptr, "SAYSO_CORPUS must name the speech corpus");
  return std::string(folder) + "/" + name;
}

Audio read(const std::string& path) { return sayso::to_mono(sayso::io::read_audio(path), 16000); }

Person& person(Protocol& protocol, const Clip& clip) {
  for (Person& known : protocol.people) {
    if (known.speaker == clip.speaker && known.session == clip.session) return known;
  }
  return protocol.people.emplace_back(Person{clip.speaker, clip.session, {}});
}

// Joins the clip to the speaker's last test, unless that is long enough.
void add_to_tests(Protocol& protocol, const Clip& clip, double seconds) {
  auto& tests = protocol.tests;
  if (tests.empty() || tests.back().speaker != clip.speaker ||
      static_cast<double>(tests.back().audio.frames()) >= seconds * 16000) {
    tests.push_back({clip.speaker, "test", {}});
  }
  append(tests.back().audio, clip.audio);
}

void drop_short_tests(Protocol& protocol, double seconds) {
  const auto is_short = [&](const Clip& clip) {
    return static_cast<double>(clip.audio.frames()) < seconds * 16000;
  };
  protocol.tests.erase(std::remove_if(protocol.tests.begin(), protocol.tests.end(), is_short),
                       protocol.tests.end());
}

}  // namespace

const sayso::Model& model() {
  static const sayso::Model chosen = [] {
    const char* path = std::getenv("SAYSO_MODEL");
    return path != nullptr ? sayso::Model::load_file(path) : sayso::Model::built_in();
  }();
  return chosen;
}

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
  sayso::Workers{std::max(1U, std::thread::hardware_concurrency()), {}}.run(nullptr, count, job);
}

std::vector<Clip> read_clips(const std::string& list,
                             const std::function<bool(const std::string&)>& wanted) {
  std::vector<Clip> clips;
  for (sayso::cli::Table table(in_corpus(list), {"speaker", "session", "path"}); table.next();) {
    if (!wanted(std::string(table[0]))) continue;
    clips.push_back({std::string(table[0]), std::string(table[1]), Audio(), table.path(2)});
  }
  in_parallel(clips.size(), [&](std::size_t i) { clips[i].audio = read(clips[i].path); });
  return clips;
}

const Protocol& dev() {
  static const Protocol protocol = [] {
    std::set<std::string> enrolled, tested;
    for (sayso::cli::Table table(in_corpus("dev/enroll.tsv"), {"path"}); table.next();)
      enrolled.insert(table.path(0));
    for (sayso::cli::Table table(in_corpus("dev/trials.tsv"), {"path"}); table.next();)
      tested.insert(table.path(0));
    Protocol result;
    for (Clip& clip : read_clips("dev/speakers.tsv", [](auto&) { return true; })) {
      if (enrolled.count(clip.path) != 0) person(result, clip).clips.push_back(clip.audio);
      if (tested.count(clip.path) != 0) result.tests.push_back(std::move(clip));
    }
    return result;
  }();
  return protocol;
}

const Protocol& commands() {
  static const Protocol protocol = [] {
    std::vector<Clip> clips = read_clips("commands/speakers.tsv", [](auto&) { return true; });
    // By take, so that a test is three different words.
    const auto key = [](const Clip& clip) {
      return clip.speaker + clip.path.substr(clip.path.rfind('-'));
    };
    std::stable_sort(clips.begin(), clips.end(),
                     [&](const Clip& a, const Clip& b) { return key(a) < key(b); });
    Protocol result;
    for (const Clip& clip : clips) {
      if (clip.session == "enroll") person(result, clip).clips.push_back(clip.audio);
      if (clip.session == "test") add_to_tests(result, clip, 2.9);
    }
    drop_short_tests(result, 2.9);
    return result;
  }();
  return protocol;
}

const Protocol& unseen_an4() {
  static const Protocol protocol = [] {
    // Every fifth from the third, as src/models/make_lists.py leaves them out.
    std::set<std::string> names;
    const std::vector<Clip> clips =
        read_clips("train/speakers.tsv", [&](const std::string& speaker) {
          return speaker.rfind("an4-", 0) == 0 && (names.insert(speaker), true);
        });
    Protocol result;
    for (const Clip& clip : clips) {
      if (std::distance(names.begin(), names.find(clip.speaker)) % 5 != 2) continue;
      std::vector<Audio>& enrolled = person(result, clip).clips;
      if (enrolled.size() < 7) {
        enrolled.push_back(clip.audio);
      } else {
        add_to_tests(result, clip, 3);
      }
    }
    drop_short_tests(result, 3);
    return result;
  }();
  return protocol;
}

Protocol in_pairs(const Protocol& protocol) {
  Protocol joined{protocol.people, {}};
  const std::vector<Clip>& tests = protocol.tests;
  for (std::size_t t = 0; t + 1 < tests.size(); ++t) {
    if (tests[t].speaker != tests[t + 1].speaker || tests[t].session != tests[t + 1].session)
      continue;
    joined.tests.push_back(tests[t]);
    append(joined.tests.back().audio, tests[++t].audio);
  }
  return joined;
}

const std::vector<Audio>& unseen_noise() {
  static const std::vector<Audio> sounds = [] {
    std::map<std::string, Audio> by_name;
    for (const auto& entry : std::filesystem::directory_iterator(in_corpus("noise"))) {
      const std::string name = entry.path().filename().string();
      if (name.find("-4-") != std::string::npos || name.find("-5-") != std::string::npos)
        by_name[name] = read(entry.path().string());
    }
    std::vector<Audio> result;
    for (auto& entry : by_name) result.push_back(std::move(entry.second));
    return result;
  }();
  return sounds;
}

void append(Audio& audio, const sayso::AudioView& more) {
  audio.samples.insert(audio.samples.end(), more.f32, more.f32 + more.frames);
}

sayso::Voiceprint enroll_unchecked(const std::vector<Audio>& clips, const sayso::Model& with) {
  sayso::Enrollment enrollment(with, {false, ""});
  for (const Audio& clip : clips) {
    try {
      enrollment.add(clip);
    } catch (const sayso::Error& error) {
      if (error.status() != sayso::Status::no_speech) throw;
    }
  }
  return enrollment.finish();
}

std::vector<sayso::Voiceprint> enroll_all(
    const Protocol& protocol, const std::function<sayso::Voiceprint(const Person&)>& enroll) {
  std::vector<std::optional<sayso::Voiceprint>> made(protocol.people.size());
  in_parallel(made.size(), [&](std::size_t i) {
    made[i] = enroll ? enroll(protocol.people[i]) : enroll_unchecked(protocol.people[i].clips);
  });
  std::vector<sayso::Voiceprint> voiceprints;
  for (const auto& voiceprint : made) voiceprints.push_back(voiceprint.value());
  return voiceprints;
}

const std::vector<sayso::Voiceprint>& dev_voiceprints() {
  static const std::vector<sayso::Voiceprint> voiceprints = enroll_all(dev());
  return voiceprints;
}

sayso::Evaluation Outcomes::evaluate() const {
  std::vector<double> scores;
  std::vector<std::uint8_t> targets, accepted;
  std::vector<std::uint32_t> clients;
  for (const Trial& trial : trials) {
    scores.push_back(trial.result.score);
    targets.push_back(trial.target ? 1 : 0);
    accepted.push_back(trial.result.accepted() ? 1 : 0);
    clients.push_back(static_cast<std::uint32_t>(trial.person));
  }
  sayso::EvaluationOptions options;
  options.resamples = 0;
  return sayso::evaluate(
      {trials.size(), scores.data(), targets.data(), clients.data(), accepted.data()}, options);
}

Outcomes run(const Protocol& protocol,
             const std::function<std::vector<sayso::Result>(std::size_t)>& decide) {
  std::vector<std::vector<sayso::Result>> results(protocol.tests.size());
  in_parallel(results.size(), [&](std::size_t t) { results[t] = decide(t); });
  Outcomes outcomes;
  for (std::size_t t = 0; t < results.size(); ++t) {
    for (std::size_t p = 0; p < results[t].size(); ++p) {
      const bool target = protocol.people[p].speaker == protocol.tests[t].speaker;
      if (target && protocol.people[p].session == protocol.tests[t].session) continue;
      outcomes.trials.push_back({p, t, target, results[t][p]});
    }
  }
  return outcomes;
}

Outcomes verify_all(const Protocol& protocol, const std::vector<sayso::Voiceprint>& voiceprints,
                    const Change& change, const sayso::VerifyOptions& options) {
  return run(protocol, [&](std::size_t t) {
    Audio audio = protocol.tests[t].audio;
    if (change) change(audio, t);
    sayso::Utterance utterance(voiceprints[0].model(), audio);
    std::vector<sayso::Result> results;
    for (const sayso::Voiceprint& voiceprint : voiceprints)
      results.push_back(utterance.verify(voiceprint, options));
    return results;
  });
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

void report(const std::string& what, double value, const char* unit) {
  std::printf("%-72s %8.3f %s\n", what.c_str(), value, unit);
  std::fflush(stdout);
}

}  // namespace corpus
