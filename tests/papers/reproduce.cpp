// Reproduces both papers: prints the tables of docs/papers.md, and writes their plots and reports.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <thread>

#include "cli/table.hpp"
#include "evaluation/format.hpp"
#include "model_data.hpp"
#include "papers/conformity.hpp"
#include "papers/figures.hpp"
#include "papers/hybrid_threshold.hpp"
#include "sayso/evaluation/f_test.hpp"
#include "sayso/io.hpp"

namespace {

namespace fs = std::filesystem;
using namespace papers;
using sayso::EvaluatedSystem;
using sayso::evaluation::fixed;
using Names = std::vector<std::string>;

constexpr const char* kUsage = R"(usage: SAYSO_CORPUS=FOLDER reproduce_papers OUTPUT
  FOLDER  holds commands/, dev/ and train/
  OUTPUT  a folder for the plots and the HTML reports)";

void row(const Names& cells) {
  for (const std::string& cell : cells) std::cout << "| " << cell << ' ';
  std::cout << '|' << std::endl;
}

void table(const std::string& title, const Names& headings) {
  std::cout << '\n' << title << "\n\n";
  row(headings);
  row(Names(headings.size(), "---"));
}

std::string rate(double fraction) { return fixed(100 * fraction, 1); }
std::string share(std::size_t part, std::size_t whole) {
  return fixed(100.0 * static_cast<double>(part) / static_cast<double>(whole), 1);
}
std::string with_interval(const sayso::Estimate& estimate) {
  return fixed(100 * estimate.value, 2) + " (" + rate(estimate.low) + "–" + rate(estimate.high) +
         ")";
}
std::string counts(const Scores& scores) {
  const auto targets = std::count(scores.is_target.begin(), scores.is_target.end(), 1);
  return std::to_string(targets) + " genuine trials of " + std::to_string(scores.is_target.size());
}

void write(const fs::path& path, const std::string& text) {
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path, std::ios::binary);
  file << text << std::flush;
}

// How much each client's EER rises from one system to the other.
std::vector<double> rises(const EvaluatedSystem& from, const EvaluatedSystem& to) {
  std::vector<double> changes;
  for (std::size_t c = 0; c < from.evaluation.clients.size(); ++c) {
    changes.push_back(to.evaluation.clients[c].eer - from.evaluation.clients[c].eer);
  }
  return changes;
}

void first_paper(const fs::path& output) {
  const HybridThresholdExperiment experiment = run_hybrid_threshold();
  const sayso::ModelData& model = experiment.model.data();
  std::vector<EvaluatedSystem> systems;
  table("Table 1, in %: " + counts(experiment.scores),
        {"Method", "K", "Mean client EER", "Pooled EER", "Genuine shut out", "Impostors shut out"});
  for (const std::string& method : experiment.model.methods()) {
    const sayso::Evaluation& e = systems.emplace_back(experiment.scores.system(method)).evaluation;
    const float k = model.fitted[sayso::kWide][model.recipe.method_index(method)].gate_k;
    row({method, k > 0 ? fixed(k, 2) : "", with_interval(e.mean_client_eer), rate(e.eer.value),
         share(e.shut_out_targets, e.targets), share(e.shut_out_nontargets, e.nontargets)});
  }

  const auto system = [&](const std::string& method) -> const EvaluatedSystem& {
    return systems[model.recipe.method_index(method)];
  };
  const auto compare = [&](const std::string& a, const std::string& b) {
    const sayso::FTest test =
        sayso::compare_systems({&system(a).evaluation, &system(b).evaluation}).at(0).test;
    int better = 0, worse = 0;
    for (const double rise : rises(system(a), system(b))) {
      better += rise < -1e-9 ? 1 : 0;
      worse += rise > 1e-9 ? 1 : 0;
    }
    row({a, b, fixed(test.f, 3), fixed(test.p, 3), std::to_string(better), std::to_string(worse)});
  };
  table("F-tests over the clients' EERs",
        {"From", "To", "F", "p", "Clients better", "Clients worse"});
  for (std::size_t i = 1; i < systems.size(); ++i) compare("raw", systems[i].name);
  compare("cohort-mean", "cohort-min");
  compare("hybrid-mean", "hybrid-min");
  for (const std::string statistic : {"mean", "min"}) {
    for (const char* gate : {"", "-cv", "-cv-fixed-k"}) {
      compare("cohort-" + statistic, "hybrid-" + statistic + gate);
    }
  }

  // The paper draws the client whom the cohort helps, and one whom it harms.
  const std::vector<double> changes = rises(system("raw"), system("cohort-mean"));
  const auto [helped, harmed] = std::minmax_element(changes.begin(), changes.end());
  write(output / "hybrid-clients.svg",
        client_figure(experiment.scores,
                      {static_cast<std::uint32_t>(helped - changes.begin()),
                       static_cast<std::uint32_t>(harmed - changes.begin())},
                      experiment.clients, {"raw", "cohort-mean", "hybrid-mean-cv-fixed-k"}));
  write(output / "hybrid-det.svg",
        det_figure(experiment.scores,
                   {"raw", "cohort-mean", "cohort-min", "hybrid-min", "hybrid-min-cv-fixed-k"}));
  write(output / "hybrid.html", sayso::html_report(systems, experiment.clients));
}

sayso::Model train_conformity(const std::vector<sayso::Recording>& recordings,
                              const Names& settings = {}) {
  sayso::TrainingOptions options;
  options.recipe = "conformity";
  options.settings = settings;
  options.threads = std::max(1U, std::thread::hardware_concurrency());
  return sayso::train(recordings, options);
}

std::vector<sayso::Recording> listed_recordings(const fs::path& list) {
  std::vector<sayso::Recording> recordings;
  for (sayso::cli::Table rows(list.u8string(), {"speaker", "session", "path"}); rows.next();) {
    recordings.push_back({std::string(rows[0]), std::string(rows[1]), "",
                          [path = rows.path(2)] { return sayso::io::read_audio(path); }});
  }
  return recordings;
}

void second_paper(const fs::path& output, const std::string& name, const ModelSource& source) {
  const Names best = {"delta-vq-de", "mean-dw", "conformity-dw", "vq-dw"};
  Names methods = {"mean-de",       "mean-dm",       "vq-de",
                   "conformity-de", "conformity-dm", "conformity-dm-shrunk"};
  for (std::size_t a = 0; a < best.size(); ++a) {
    methods.push_back(best[a]);
    for (std::size_t b = 0; b < a; ++b) methods.push_back(best[a] + "+" + best[b]);
  }
  const ConformityExperiment experiment = run_conformity(source, methods, best);

  std::cout << "\nThe Model learnt from the " << name << ": " << experiment.clients.size()
            << " references; " << counts(experiment.thresholds) << " in session II, and "
            << counts(experiment.tests) << " in session III; " << experiment.searches
            << " searches.\n";
  std::vector<EvaluatedSystem> systems;
  const auto rows = [&](const std::string& title, bool pairs) {
    table(title, {"Method", "ρa", "ρr", "ρ", "ρ in session II", "Mean client EER in session III",
                  "Identified"});
    for (const auto& [method, scores] : experiment.tests.by_method) {
      if (pairs != (method.find_first_of("+&") != std::string::npos)) continue;
      EvaluatedSystem& system = systems.emplace_back(experiment.tests.system(method));
      const sayso::Trials earlier = experiment.thresholds.trials(method);
      const sayso::OpenTest open =
          system.open_test.emplace(sayso::open_test(earlier, system.trials));
      const auto found = experiment.identified.find(method);
      row({method, rate(open.false_accept_rate), rate(open.false_reject_rate),
           rate(open.mean_error_rate), rate(sayso::open_test(earlier, earlier).mean_error_rate),
           with_interval(system.evaluation.mean_client_eer),
           found != experiment.identified.end() ? share(found->second, experiment.searches) : ""});
    }
  };
  rows("Table II, in %", false);
  const std::string stem = "conformity-" + name;
  write(output / (stem + ".html"), sayso::html_report(systems, experiment.clients));
  rows("Table III, in %: a & b is equalised on session II, and a+b by the Model", true);
  write(output / (stem + "-det.svg"),
        det_figure(experiment.tests,
                   {"vq-dw", "conformity-dw", "mean-dw", "delta-vq-de", "vq-dw+conformity-dw"}));
}

}  // namespace

int main(int argc, char** argv) try {
  const char* corpus = std::getenv("SAYSO_CORPUS");
  sayso::require(corpus != nullptr && argc == 2 && argv[1][0] != '-', kUsage);
  sayso::io::silence_ffmpeg();
  const fs::path output = fs::u8path(argv[1]);
  fs::create_directories(output);
  first_paper(output);
  const sayso::Model background =
      train_conformity(listed_recordings(fs::u8path(corpus) / "train/speakers.tsv"));
  second_paper(output, "background", [&](const auto&) { return background; });
  second_paper(output, "clients", [](const auto& sessions) {
    return train_conformity(sessions, {"training.session_seconds=120"});
  });
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
