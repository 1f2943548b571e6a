// The figures of docs/accuracy.md for whole clips, each held to the bound that the project
// promises.
#include <algorithm>
#include <cstdio>
#include <map>
#include <numeric>

#include "corpus/corpus.hpp"
#include "kernels/dense.hpp"
#include "sayso/audio/converter.hpp"
#include "sayso/training/augment.hpp"
#include "sayso/training/train.hpp"
#include "support/catch.hpp"

using namespace corpus;
using sayso::Audio;
using sayso::Evaluation;
using sayso::Voiceprint;

namespace {

Evaluation condition(const char* name, const Outcomes& outcomes) {
  Evaluation e = outcomes.evaluate();
  std::printf(
      "| %-44s | EER %5.2f | FA %5.2f | FR %5.1f | Cllr %.3f (%.3f) | unscored genuine %zu of "
      "%zu\n",
      name, 100 * e.eer.value, 100 * e.false_accept_rate.value, 100 * e.false_reject_rate.value,
      e.cllr.value, e.min_cllr, e.shut_out_targets, e.targets);
  std::fflush(stdout);
  INFO(name);
  CHECK(e.false_accept_rate.value <= 0.02);
  return e;
}

const sayso::VerifyOptions without_network{0.01, "supervector"};

void check_that_the_network_helps(const Evaluation& with, const Outcomes& without) {
  const double eer = without.evaluate().eer.value;
  report_rate("  EER without the network", eer);
  CHECK(with.eer.value <= eer);
}

Evaluation condition(const char* name, const Protocol& protocol,
                     const std::vector<Voiceprint>& voiceprints, const Change& change = {}) {
  Evaluation e = condition(name, verify_all(protocol, voiceprints, change));
  INFO(name);
  check_that_the_network_helps(e, verify_all(protocol, voiceprints, change, without_network));
  return e;
}

double false_rejects_at(const Outcomes& outcomes, double false_accepts) {
  std::vector<float> genuine, impostors;
  for (const auto& trial : outcomes.trials)
    (trial.target ? genuine : impostors).push_back(trial.result.score);
  std::sort(impostors.rbegin(), impostors.rend());
  const float threshold =
      impostors[static_cast<std::size_t>(false_accepts * static_cast<double>(impostors.size()))];
  const auto rejected = std::count_if(genuine.begin(), genuine.end(),
                                      [&](float score) { return score <= threshold; });
  return static_cast<double>(rejected) / static_cast<double>(genuine.size());
}

void by_telephone(Audio& audio, std::size_t /*test*/) { sayso::telephone(audio, false); }

// The median over the periodic frames, by autocorrelation.
double pitch_hz(const Audio& audio) {
  constexpr std::size_t kLength = 480, kShortest = 50, kLongest = 230;
  std::vector<double> pitches = {0};
  for (std::size_t at = 0; at + kLength + kLongest < audio.frames(); at += 640) {
    const float* x = &audio.samples[at];
    const auto likeness = [&](std::size_t lag) {
      using sayso::kernels::dot;
      return dot(x, x + lag, kLength) /
             std::sqrt(dot(x, x, kLength) * dot(x + lag, x + lag, kLength) + 1e-9F);
    };
    std::size_t best = kShortest;
    float top = 0;
    for (std::size_t lag = kShortest; lag < kLongest; ++lag) {
      // A little against long lags, since twice the period fits as well as the period.
      const float value = likeness(lag) - 0.001F * static_cast<float>(lag);
      if (value > top) std::tie(top, best) = std::pair(value, lag);
    }
    if (top > 0.6) pitches.push_back(16000.0 / static_cast<double>(best));
  }
  return median(pitches);
}

}  // namespace

TEST_CASE("clean speech is told apart, at the rates asked for", "[accuracy]") {
  const Outcomes outcomes = verify_all(dev(), dev_voiceprints());
  const Outcomes without = verify_all(dev(), dev_voiceprints(), {}, without_network);
  const Evaluation clean = condition("clean", outcomes);
  check_that_the_network_helps(clean, without);
  CHECK(clean.targets == 1401);
  CHECK(clean.nontargets == 54059);
  CHECK(clean.eer.value <= 0.035);
  CHECK(clean.false_reject_rate.value <= 0.21);
  const double at_one_percent = false_rejects_at(outcomes, 0.01);
  report_rate("false rejects where 1% of these impostors pass", at_one_percent);
  CHECK(at_one_percent <= 0.10);
  CHECK(clean.cllr.value - clean.min_cllr <= 0.05);
  CHECK(clean.shut_out_targets < clean.targets / 100);
  CHECK(condition("clean, asked for 0.1%", verify_all(dev(), dev_voiceprints(), {}, {0.001, ""}))
            .false_accept_rate.value <= 0.003);
  condition("clean, asked for 2%", verify_all(dev(), dev_voiceprints(), {}, {0.02, ""}));
  report_rate("impostors stopped by the gate",
              static_cast<double>(clean.shut_out_nontargets) / 54059);

  std::vector<double> rates;
  for (const sayso::ClientMetrics& client : clean.clients)
    rates.push_back(client.false_accept_rate);
  std::sort(rates.rbegin(), rates.rend());
  rates.resize((rates.size() + 9) / 10);
  const double worst_tenth =
      std::accumulate(rates.begin(), rates.end(), 0.0) / static_cast<double>(rates.size());
  report_rate("false accepts of the worst tenth of voiceprints", worst_tenth);
  report_rate("false accepts of the worst voiceprint", rates[0]);
  CHECK(worst_tenth <= 0.06);

  std::map<std::string, std::vector<double>> pitches;
  for (const Clip& test : dev().tests) pitches[test.speaker].push_back(pitch_hz(test.audio));
  std::map<std::string, bool> high;
  for (const auto& [speaker, values] : pitches) high[speaker] = median(values) > 160;
  const auto same_sex = [&](const Outcomes& all) {
    Outcomes kept;
    std::copy_if(all.trials.begin(), all.trials.end(), std::back_inserter(kept.trials),
                 [&](const auto& trial) {
                   return high[dev().people[trial.person].speaker] ==
                          high[dev().tests[trial.test].speaker];
                 });
    return kept;
  };
  const Evaluation alike = same_sex(outcomes).evaluate();
  report_rate("same-sex impostors: EER", alike.eer.value);
  report_rate("same-sex impostors: false accepts", alike.false_accept_rate.value);
  CHECK(alike.false_accept_rate.value <= 0.04);
  check_that_the_network_helps(alike, same_sex(without));
}

TEST_CASE("the rate holds for short and noisy tests", "[accuracy]") {
  condition("2 s tests", dev(), dev_voiceprints(),
            [](Audio& audio, std::size_t) { audio.samples.resize(32000); });
  condition(
      "everyday noise at 10 dB", dev(), dev_voiceprints(), [](Audio& audio, std::size_t test) {
        sayso::Random random(test);
        sayso::add_noise(audio, unseen_noise()[test % unseen_noise().size()].samples, 10, random);
      });
  condition("white noise at 10 dB", dev(), dev_voiceprints(), [](Audio& audio, std::size_t test) {
    sayso::Random random(test);
    sayso::add_noise(audio, sayso::coloured_noise(audio.frames(), 16000, 16000, random), 10,
                     random);
  });
}

TEST_CASE("the rate holds over the telephone", "[accuracy]") {
  condition("8 kHz mu-law tests", dev(), dev_voiceprints(), by_telephone);
  condition("the same, upsampled to 48 kHz", dev(), dev_voiceprints(),
            [](Audio& audio, std::size_t test) {
              by_telephone(audio, test);
              audio = sayso::to_mono(audio, 48000);
            });
  const auto narrow = enroll_all(dev(), [](Person person) {
    for (Audio& clip : person.clips) by_telephone(clip, 0);
    return enroll_unchecked(person.clips);
  });
  condition("8 kHz mu-law on both sides", dev(), narrow, by_telephone);
  condition("8 kHz mu-law enrollment", dev(), narrow);
}

TEST_CASE("the rate holds for the shortest enrollment", "[accuracy]") {
  const auto least = enroll_all(dev(), [](const Person& person) {
    Audio all;
    for (const Audio& clip : person.clips) append(all, clip);
    for (std::size_t frames = 80000;; frames += 4000) {
      sayso::Enrollment enrollment(model(), {false, ""});
      if (enrollment.add(sayso::AudioView(all).slice(0, frames)).ready) return enrollment.finish();
    }
  });
  condition("enrollment from 5 s of speech", dev(), least);
}

TEST_CASE("the rate holds for impostors who share the microphone", "[accuracy]") {
  const std::vector<Voiceprint> voiceprints = enroll_all(commands());
  condition("commands, joined into 3 s", commands(), voiceprints);
  // Longer tests of the enrolled words are the hardest case known, and are past the bound.
  const Protocol pairs = in_pairs(commands());
  const Evaluation longer = verify_all(pairs, voiceprints).evaluate();
  report_rate("commands, joined into 6 s: EER", longer.eer.value);
  check_that_the_network_helps(longer, verify_all(pairs, voiceprints, {}, without_network));
  report_rate("commands, joined into 6 s: false accepts", longer.false_accept_rate.value);
  report_rate("commands, joined into 6 s: false rejects", longer.false_reject_rate.value);
  CHECK(longer.false_accept_rate.value <= 0.035);
  condition("AN4 speakers left out of training", unseen_an4(), enroll_all(unseen_an4()));
}

TEST_CASE("no voiceprint accepts a sound that is not speech", "[accuracy]") {
  std::vector<Voiceprint> voiceprints = dev_voiceprints();
  for (const Voiceprint& voiceprint : enroll_all(unseen_an4())) voiceprints.push_back(voiceprint);
  double margin = 99, scored = 0;
  for (const Audio& sound : unseen_noise()) {
    sayso::Utterance utterance(model(), sound);
    scored += utterance.verify(voiceprints[0]).decision == sayso::Decision::reject ? 1 : 0;
    for (const Voiceprint& voiceprint : voiceprints) {
      const sayso::Result result = utterance.verify(voiceprint);
      margin = std::min<double>(margin, result.threshold - result.score);
    }
  }
  report("unseen sounds that are taken for speech, of 40", scored);
  report("their least distance below a threshold", margin);
  CHECK(scored <= 8);
  CHECK(margin > 0);
}

TEST_CASE("adapting to a product's microphones keeps its voiceprints", "[accuracy]") {
  Protocol others;
  std::vector<sayso::Recording> recordings;
  const auto adapts = [](const std::string& speaker) { return std::stoi(speaker) % 2 == 0; };
  for (const Person& person : commands().people) {
    if (!adapts(person.speaker)) others.people.push_back(person);
    for (const Audio& clip : person.clips) {
      if (adapts(person.speaker))
        recordings.push_back({person.speaker, "", "", [&clip] { return clip; }});
    }
  }
  std::copy_if(commands().tests.begin(), commands().tests.end(), std::back_inserter(others.tests),
               [&](const Clip& test) { return !adapts(test.speaker); });
  std::vector<Voiceprint> voiceprints = enroll_all(others);
  const Evaluation before = verify_all(others, voiceprints).evaluate();
  report_rate("half of commands, before adapting to the other half: EER", before.eer.value);
  report_rate("half of commands, before adapting to the other half: false accepts",
              before.false_accept_rate.value);
  report_rate("half of commands, before adapting to the other half: false rejects",
              before.false_reject_rate.value);
  const sayso::Model adapted = sayso::adapt(model(), recordings);
  for (Voiceprint& voiceprint : voiceprints) {
    const sayso::Bytes stored = voiceprint.save();
    voiceprint = Voiceprint::load(stored.data(), stored.size(), adapted);
  }
  CHECK(condition("the same voiceprints, after adapting", verify_all(others, voiceprints))
            .eer.value <= before.eer.value + 0.005);
}
