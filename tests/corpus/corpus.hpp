// Real speech, from the folder that SAYSO_CORPUS names. SAYSO_MODEL names a Model to measure
// instead of the built-in one.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sayso/evaluation/metrics.hpp"
#include "sayso/sayso.hpp"

namespace corpus {

const sayso::Model& model();
/// Runs `job` for each number below `count`, on all cores.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job);

struct Clip {
  std::string speaker, session;
  sayso::Audio audio;  ///< Mono, at 16 kHz.
  std::string path{};
};

struct Person {
  std::string speaker, session;
  std::vector<sayso::Audio> clips;
};

/// Every person meets every test, except those of their own enrollment session.
struct Protocol {
  std::vector<Person> people;
  std::vector<Clip> tests;
};

/// LibriSpeech dev-other: the trials of dev/trials.tsv.
const Protocol& dev();
/// One-word commands, with the test words joined in threes.
const Protocol& commands();
/// The AN4 speakers that the built-in Model has not heard, who all share one microphone.
const Protocol& unseen_an4();
/// The protocol with each session's tests joined in twos.
Protocol in_pairs(const Protocol& protocol);
/// The sounds that the built-in Model has not heard.
const std::vector<sayso::Audio>& unseen_noise();
/// The clips of a list with `speaker`, `session` and `path`, for which `wanted(speaker)` holds.
std::vector<Clip> read_clips(const std::string& list,
                             const std::function<bool(const std::string&)>& wanted);

void append(sayso::Audio& audio, const sayso::AudioView& more);
sayso::Voiceprint enroll_unchecked(const std::vector<sayso::Audio>& clips,
                                   const sayso::Model& with = model());
/// One for each of the protocol's people, by default from all their clips.
std::vector<sayso::Voiceprint> enroll_all(
    const Protocol& protocol, const std::function<sayso::Voiceprint(const Person&)>& enroll = {});
/// One for each of dev()'s people.
const std::vector<sayso::Voiceprint>& dev_voiceprints();

/// Trials, gathered from any thread.
struct Outcomes {
  struct Trial {
    std::size_t person, test;
    bool target;
    sayso::Result result;
  };
  std::vector<Trial> trials;

  /// Without confidence intervals.
  sayso::Evaluation evaluate() const;
};

/// Calls `decide(test)` once for each test, for a result against each of the protocol's people.
Outcomes run(const Protocol& protocol,
             const std::function<std::vector<sayso::Result>(std::size_t test)>& decide);

using Change = std::function<void(sayso::Audio&, std::size_t test)>;

/// Verifies each test, after `change`, against each voiceprint.
Outcomes verify_all(const Protocol& protocol, const std::vector<sayso::Voiceprint>& voiceprints,
                    const Change& change = {}, const sayso::VerifyOptions& options = {});

double median(std::vector<double> values);

/// Prints one measured figure.
void report(const std::string& what, double value, const char* unit = "");
inline void report_rate(const std::string& what, double rate) { report(what, 100 * rate, "%"); }

}  // namespace corpus
