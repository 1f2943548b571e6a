#include "training/trials.hpp"

#include <set>

#include "pieces.hpp"

namespace sayso {
namespace {

constexpr std::size_t kLeastGroup = 12;
constexpr std::size_t kImpostorsPerTest = 120;
constexpr std::array kEnrollmentSeconds = {1.5, 3.0, 5.0, 5.0, 10.0, 20.0, 30.0};
constexpr std::array kTestSeconds = {0.2, 0.4, 0.7, 1.0, 1.5,  2.0, 2.0,
                                     3.0, 3.0, 4.0, 6.0, 10.0, 20.0};

struct Excerpt {
  const Speaker* speaker;
  const Session* session;
  MatrixView frames;
  float seconds;
};

struct Excerpts {
  std::vector<Excerpt> enrollments, tests;
};

// A speaker with one session gives its first part to enrollments and the rest to tests.
void cut_excerpts(const Workshop& shop, Band band, const Speaker& speaker, Random random,
                  Excerpts& out) {
  const Pipeline& pipeline = shop.pipeline;
  for (const Session& session : speaker.sessions) {
    const auto cut = [&](double seconds, double from, double to, std::vector<Excerpt>& excerpts) {
      const Take* take = session.draw(band, random);
      if (take == nullptr) return;
      const auto rows = static_cast<double>(take->frames.rows());
      const auto first = static_cast<std::size_t>(from * rows),
                 last = static_cast<std::size_t>(to * rows);
      const std::size_t count = pipeline.frames(seconds / take->speech_share);
      if (count > last - first) return;
      excerpts.push_back(
          {&speaker, &session,
           take->frames.view().middle_rows(first + random.below(last - first - count + 1), count),
           static_cast<float>(seconds)});
    };
    const bool alone = speaker.sessions.size() == 1;
    for (const double seconds : kEnrollmentSeconds)
      cut(seconds, 0, alone ? 0.6 : 1, out.enrollments);
    for (const double seconds : kTestSeconds) {
      if (seconds >= shop.recipe().decision.min_test_seconds)
        cut(seconds, alone ? 0.6 : 0, 1, out.tests);
    }
  }
}

std::vector<Client> enroll_excerpt(const Workshop& shop, const Scorers& scorers,
                                   const Excerpt& excerpt) {
  std::vector<Client> clients;
  for (const auto& scorer : scorers) {
    std::vector<Matrix> evidence;
    for (const MatrixView piece : cut_into_pieces(excerpt.frames, shop.pipeline.block_frames())) {
      evidence.push_back(scorer->evidence(piece));
    }
    std::vector<const Matrix*> pieces;
    for (const Matrix& piece : evidence) pieces.push_back(&piece);
    clients.emplace_back(*scorer, enroll_pieces(*scorer, pieces), excerpt.speaker->name);
  }
  return clients;
}

void score_trial(const Recipe& recipe, const std::vector<Client>& clients,
                 std::vector<Probe>& probes, float* row) {
  std::vector<bool> known(probes.size() * TrialTable::kPerScorer);
  for (const Method& method : recipe.methods) {
    for (const Term& term : method.terms) {
      const std::size_t column = TrialTable::column(term);
      if (!known[column])
        row[column] = probes[term.scorer].score(clients[term.scorer], term.normalisation);
      known[column] = true;
    }
    if (!method.gate || known[TrialTable::column(*method.gate)]) continue;
    const Client& client = clients[method.gate->scorer];
    row[TrialTable::column(*method.gate)] =
        probes[method.gate->scorer].distance(client) / std::max(method.gate->smax(client), 1e-9F);
    known[TrialTable::column(*method.gate)] = true;
  }
}

}  // namespace

std::map<const Speaker*, std::size_t> group_by_source(const Speakers& speakers) {
  std::map<std::size_t, std::size_t> sizes, numbers;
  for (const Speaker* speaker : speakers) ++sizes[speaker->source];
  std::map<const Speaker*, std::size_t> groups;
  for (const Speaker* speaker : speakers) {
    const std::size_t source = sizes[speaker->source] >= kLeastGroup ? speaker->source : kAnySize;
    groups[speaker] = numbers.emplace(source, numbers.size()).first->second;
  }
  return groups;
}

void add_trials(const Workshop& shop, const Scorers& scorers, Band band, const Speakers& speakers,
                const std::map<const Speaker*, std::size_t>& groups, TrialTable& table) {
  Excerpts excerpts;
  std::map<std::size_t, std::size_t> group_sizes;
  for (std::size_t i = 0; i < speakers.size(); ++i) {
    const std::size_t tests_before = excerpts.tests.size(), group = groups.at(speakers[i]);
    cut_excerpts(shop, band, *speakers[i], shop.random(4 + band, i), excerpts);
    if (excerpts.tests.size() == tests_before) continue;
    table.speaker_pairs.resize(std::max(table.speaker_pairs.size(), group + 1));
    table.speaker_pairs[group] += group_sizes[group]++;
    if (speakers[i]->sessions.size() > 1) ++table.speakers_with_sessions;
  }
  std::vector<std::vector<Client>> clients(excerpts.enrollments.size());
  std::map<std::size_t, std::vector<std::size_t>> in_group;
  for (std::size_t e = 0; e < clients.size(); ++e)
    in_group[groups.at(excerpts.enrollments[e].speaker)].push_back(e);
  shop.workers.run("Enrolling held-out speakers", clients.size(), [&](std::size_t e) {
    clients[e] = enroll_excerpt(shop, scorers, excerpts.enrollments[e]);
  });

  std::vector<TrialTable> parts(excerpts.tests.size());
  shop.workers.run("Scoring held-out speakers", parts.size(), [&](std::size_t t) {
    const Excerpt& test = excerpts.tests[t];
    const auto rivals = in_group.find(groups.at(test.speaker));
    if (rivals == in_group.end()) return;
    std::vector<Probe> probes;
    for (const auto& scorer : scorers) {
      probes.emplace_back(*scorer,
                          BlockEvidence().of(*scorer, test.frames, shop.pipeline.block_frames()));
    }
    Random random = shop.random(6 + band, t);
    TrialTable& part = parts[t];
    for (const std::size_t e : rivals->second) {
      const Excerpt& enrollment = excerpts.enrollments[e];
      const bool target = enrollment.speaker == test.speaker,
                 across = enrollment.session != test.session;
      // With several sessions, excerpts of the same one may overlap.
      if (target ? !across && test.speaker->sessions.size() > 1
                 : random.below(rivals->second.size()) >= kImpostorsPerTest)
        continue;
      part.trials.push_back({{test.seconds, enrollment.seconds}, rivals->first, target, across});
      part.values.resize(part.trials.size(), scorers.size() * TrialTable::kPerScorer);
      score_trial(shop.recipe(), clients[e], probes, part.values[part.trials.size() - 1]);
    }
  });
  for (const TrialTable& part : parts) {
    table.trials.insert(table.trials.end(), part.trials.begin(), part.trials.end());
    table.values.append(part.values);
  }
}

}  // namespace sayso
