// sayso verify, compare and identify: the commands that end in a decision.
#include <cmath>
#include <iostream>

#include "cli/inputs.hpp"
#include "cli/terminal.hpp"
#include "json.hpp"

namespace sayso::cli {
namespace {

// JSON has no infinity, so a score that is not finite becomes null.
Json rounded(float value) { return std::round(static_cast<double>(value) * 1e5) / 1e5; }

Json to_json(const Result& result) {
  return {{"decision", decision_name(result.decision)},
          {"score", rounded(result.score)},
          {"threshold", rounded(result.threshold)},
          {"raw_score", rounded(result.raw_score)},
          {"speech_seconds", rounded(result.speech_seconds)},
          {"reason", reason_name(result.reason)},
          {"narrowband", result.narrowband},
          {"final", result.final}};
}

std::string explain(const Result& result) {
  const std::string speech = fixed(result.speech_seconds, 1) + " s of speech";
  switch (result.reason) {
    case Reason::no_speech:
      return "there is no speech in the audio";
    case Reason::too_little_speech:
      return "only " + fixed(std::floor(result.speech_seconds * 10) / 10, 1) + " s of speech";
    case Reason::gate:
      return "too far from the voiceprint, on " + speech;
    case Reason::prefilter:
      return "ruled out by the prefilter, on " + speech;
    case Reason::empty_gallery:
      return "the gallery is empty";
    default:
      return "score " + fixed(result.score, 2) + ", threshold " + fixed(result.threshold, 2) +
             ", on " + speech;
  }
}

// One Identification carries the outcome of all three commands.
class Reporter {
 public:
  Reporter(const Arguments& arguments, bool naming) : json_(arguments.json), naming_(naming) {}

  std::string line(const Identification& found) const {
    std::string verdict = decision_name(found.result.decision);
    if (found.result.decision == Decision::insufficient) verdict = "not enough speech";
    if (found.result.reason == Reason::undecided) verdict = "listening";
    if (naming_ && found.result.decision == Decision::reject) verdict = "unknown";
    if (naming_ && found.result.accepted()) verdict = printable(found.speaker);
    return verdict + " (" + explain(found.result) + ")";
  }

  void print_json(const Identification& found) const {
    Json json = to_json(found.result);
    if (naming_) {
      json["speaker"] = found.result.accepted() ? Json(found.speaker) : Json();
      json["candidates"] = Json::array();
      for (const Candidate& candidate : found.candidates) {
        json["candidates"].push_back(
            {{"speaker", candidate.name}, {"score", rounded(candidate.result.score)}});
      }
    }
    std::cout << json.dump() << std::endl;
  }

  int finish(const Identification& found) const {
    show_status("");
    if (json_) {
      print_json(found);
    } else {
      std::cout << line(found) << '\n';
      for (const Candidate& candidate : found.candidates) {
        std::cout << "  " << fixed(candidate.result.score, 2) << '\t' << printable(candidate.name)
                  << '\n';
      }
    }
    if (found.result.decision == Decision::insufficient) return kNotEnoughSpeech;
    return found.result.accepted() ? kDone : kRejected;
  }

  void running(const Identification& found, double seconds, bool changed) const {
    const std::string text = fixed(seconds, 1) + " s: " + line(found);
    if (json_) return print_json(found);
    if (changed) {
      show_status("");
      std::cout << text << std::endl;
    } else if (on_terminal()) {
      show_status(text);
    } else {
      std::cerr << text << '\n';
    }
  }

 private:
  bool json_, naming_;
};

// Live, it stops at the first decision; with a window, it runs to the end and prints each change.
int listen(const Arguments& arguments, const std::string& path, const Model& model,
           const Reporter& reporter, const std::function<Identification(Utterance&)>& ask) {
  Utterance utterance(model, arguments.listening);
  const bool sliding = arguments.listening.window_seconds > 0;
  if (!arguments.live && !sliding) {
    hear_file(path, arguments.channel, utterance);
    return reporter.finish(ask(utterance));
  }
  constexpr double kPoll = 0.1;
  Identification found = ask(utterance);
  double seconds = 0, polled = 0;
  bool decided = false;
  stream_file(path, arguments.channel, [&](const AudioView& chunk) {
    const auto step = static_cast<std::size_t>(kPoll * chunk.rate);
    for (std::size_t fed = 0; fed < chunk.frames && !decided; fed += step) {
      const AudioView part = chunk.slice(fed, step);
      utterance.feed(part);
      seconds += static_cast<double>(part.frames) / part.rate;
      if (seconds - polled < 0.99 * kPoll) continue;
      polled = seconds;
      const Identification before = std::exchange(found, ask(utterance));
      decided = found.result.final || (!sliding && found.result.decision != Decision::insufficient);
      const bool changed =
          before.result.decision != found.result.decision || before.speaker != found.speaker;
      if (!decided) reporter.running(found, seconds, changed);
    }
    return !decided;
  });
  if (decided) return reporter.finish(found);
  utterance.finish();
  return reporter.finish(ask(utterance));
}

}  // namespace

int run_verify(const Arguments& arguments) {
  const Voiceprint voiceprint = Voiceprint::load_file(arguments.first, chosen_model(arguments));
  return listen(arguments, arguments.second, voiceprint.model(), {arguments, false},
                [&](Utterance& utterance) {
                  return Identification{utterance.verify(voiceprint, arguments.search), {}, {}};
                });
}

int run_compare(const Arguments& arguments) {
  const Model model = chosen_model(arguments);
  Utterance a(model), b(model);
  hear_file(arguments.first, arguments.channel, a);
  hear_file(arguments.second, arguments.channel, b);
  return Reporter(arguments, false).finish({a.compare(b, arguments.search), {}, {}});
}

int run_identify(const Arguments& arguments) {
  Gallery gallery(chosen_model(arguments));
  for_each_member(arguments.rest, gallery.model(),
                  [&](const std::string& name, const Voiceprint& voiceprint) {
                    gallery.add(name, voiceprint);
                  });
  return listen(
      arguments, arguments.first, gallery.model(), {arguments, true},
      [&](Utterance& utterance) { return gallery.identify(utterance, arguments.search); });
}

}  // namespace sayso::cli
