#include "papers/conformity.hpp"

#include "corpus/corpus.hpp"
#include "sayso/fusion/fusion.hpp"

namespace papers {
namespace {

constexpr std::size_t kSessions = 3;
constexpr std::size_t kSnatchSeconds = 8;

struct Reader {
  std::string name;
  std::vector<sayso::Audio> chapters{};

  bool is_client() const { return chapters.size() >= kSessions; }
  /// Session I is number 0. An impostor's chapters take turns too.
  const sayso::Audio& session(std::size_t number, std::size_t run) const {
    return chapters[(number + run) % std::min(kSessions, chapters.size())];
  }
};

using Readers = std::vector<Reader>;

Readers read_readers() {
  Readers readers;
  std::string chapter;
  for (const corpus::Clip& clip :
       corpus::read_clips("dev/speakers.tsv", [](auto&) { return true; })) {
    if (readers.empty() || readers.back().name != clip.speaker) readers.push_back({clip.speaker});
    if (readers.back().chapters.empty() || chapter != clip.session) {
      readers.back().chapters.emplace_back();
    }
    chapter = clip.session;
    corpus::append(readers.back().chapters.back(), clip.audio);
  }
  return readers;
}

// Contiguous, without respect to the text or the pauses.
std::vector<sayso::AudioView> snatches(const sayso::AudioView& session) {
  const std::size_t length = kSnatchSeconds * static_cast<std::size_t>(session.rate);
  std::vector<sayso::AudioView> cut;
  for (std::size_t first = 0; first + length <= session.frames; first += length) {
    cut.push_back(session.slice(first, length));
  }
  return cut;
}

std::vector<sayso::Recording> training_sessions(const Readers& readers, std::size_t run) {
  std::vector<sayso::Recording> recordings;
  for (const Reader& reader : readers) {
    for (std::size_t number = 0; number < 2 && reader.is_client(); ++number) {
      recordings.push_back({reader.name, std::to_string(number), "",
                            [&reader, number, run] { return reader.session(number, run); }});
    }
  }
  return recordings;
}

void run_once(const Readers& readers, std::size_t run, const sayso::Model& model,
              ConformityExperiment& result) {
  std::vector<Scores::Claim> everyone;
  std::vector<std::vector<Scores::Claim>> own(readers.size());
  sayso::Gallery gallery(model);
  for (std::uint32_t speaker = 0; speaker < readers.size(); ++speaker) {
    const Reader& reader = readers[speaker];
    if (!reader.is_client()) continue;
    const std::vector<sayso::AudioView> cut = snatches(reader.session(0, run));
    for (std::size_t pair = 0; pair < cut.size() / 2; ++pair) {
      sayso::Enrollment enrollment(model, {false, ""});
      enrollment.add(cut[2 * pair]);
      enrollment.add(cut[2 * pair + 1]);
      const auto client = static_cast<std::uint32_t>(result.clients.size());
      result.clients.push_back(reader.name + ", run " + std::to_string(run + 1) + ", reference " +
                               std::to_string(pair + 1));
      own[speaker].push_back(
          everyone.emplace_back(Scores::Claim{enrollment.finish(), client, speaker}));
    }
    gallery.add(reader.name, own[speaker].at(0).voiceprint);
  }

  for (std::uint32_t speaker = 0; speaker < readers.size(); ++speaker) {
    const Reader& reader = readers[speaker];
    for (const sayso::AudioView& snatch : snatches(reader.session(2, run))) {
      sayso::Utterance test(model, snatch);
      result.tests.add(test, speaker, reader.is_client() ? own[speaker] : everyone);
      if (!reader.is_client()) continue;
      ++result.searches;
      for (const auto& [method, scores] : result.tests.by_method) {
        sayso::SearchOptions options;
        options.method = method;
        const auto found = gallery.identify(test, options).candidates;
        result.identified[method] += !found.empty() && found[0].name == reader.name ? 1 : 0;
      }
    }
    if (!reader.is_client()) continue;
    for (const sayso::AudioView& snatch : snatches(reader.session(1, run))) {
      sayso::Utterance test(model, snatch);
      result.thresholds.add(test, speaker, everyone);
    }
  }
}

// Each run has weights of its own, as it may have a Model of its own.
void add_sum(const std::string& a, const std::string& b, const std::vector<std::size_t>& run_of,
             ConformityExperiment& result) {
  std::vector<sayso::Matrix> terms(kSessions);
  const Scores& seen = result.thresholds;
  for (std::size_t t = 0; t < seen.clients.size(); ++t) {
    terms[run_of[seen.clients[t]]].append(
        sayso::Matrix{{static_cast<float>(seen.by_method.at(a)[t]),
                       static_cast<float>(seen.by_method.at(b)[t])}});
  }
  std::vector<std::vector<float>> weights;
  for (const sayso::Matrix& run : terms) weights.push_back(sayso::equal_variance_weights(run));
  for (Scores* scores : {&result.thresholds, &result.tests}) {
    std::vector<double>& sums = scores->by_method[a + " & " + b];
    for (std::size_t t = 0; t < scores->clients.size(); ++t) {
      const std::vector<float>& w = weights[run_of[scores->clients[t]]];
      sums.push_back(w[0] * scores->by_method.at(a)[t] + w[1] * scores->by_method.at(b)[t]);
    }
  }
}

}  // namespace

ConformityExperiment run_conformity(const ModelSource& source,
                                    const std::vector<std::string>& methods,
                                    const std::vector<std::string>& paired) {
  static const Readers readers = read_readers();
  ConformityExperiment result{Scores(methods), Scores(methods)};
  std::vector<std::size_t> run_of;  // By client.
  for (std::size_t run = 0; run < kSessions; ++run) {
    run_once(readers, run, source(training_sessions(readers, run)), result);
    run_of.resize(result.clients.size(), run);
  }
  for (std::size_t a = 1; a < paired.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) add_sum(paired[a], paired[b], run_of, result);
  }
  return result;
}

}  // namespace papers
