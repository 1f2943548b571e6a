#include "cli/evaluate.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/score_file.hpp"
#include "evaluation/format.hpp"
#include "sayso/error.hpp"
#include "sayso/evaluation/f_test.hpp"
#include "sayso/evaluation/report.hpp"

namespace sayso::cli {
namespace {

using namespace evaluation;
using Json = nlohmann::ordered_json;

struct Results {
  EvaluationOptions options;
  std::vector<ScoreFile> files;  // What the trials of `systems` point into.
  std::vector<EvaluatedSystem> systems;
  std::vector<Comparison> comparisons;
  std::vector<std::string> voiceprints;
};

void check_arguments(const EvaluateArguments& arguments) {
  const auto& thresholds = arguments.thresholds_from;
  require(!arguments.scores.empty(), "give a score file");
  require(thresholds.empty() || thresholds.size() == arguments.scores.size(),
          "--thresholds-from needs one file for each score file, in the same order");
  require(!arguments.pooled_threshold || !thresholds.empty(),
          "--pooled-threshold needs --thresholds-from");
  require(arguments.report != "-", "--report needs a file name");
  std::vector<std::string> inputs = arguments.scores;
  inputs.insert(inputs.end(), thresholds.begin(), thresholds.end());
  inputs.push_back(arguments.trials);
  require(std::count(inputs.begin(), inputs.end(), "-") <= 1,
          "standard input can be read only once");
  for (const std::string& input : inputs) {
    std::error_code ignored;
    require(!std::filesystem::equivalent(input, arguments.report, ignored),
            "--report would overwrite one of the lists");
  }
}

// The file's stem, or its whole path where another file has the same.
std::string system_name(const std::string& path, const std::vector<std::string>& paths) {
  const auto stem = [](const std::string& file) { return std::filesystem::path(file).stem(); };
  const auto same = [&](const std::string& other) { return stem(other) == stem(path); };
  if (path == "-") return "stdin";
  return std::count_if(paths.begin(), paths.end(), same) > 1 ? path : stem(path).string();
}

void warn(const std::string& path, const char* what, std::size_t count, EvaluatedSystem& system) {
  if (count == 0) return;
  system.notes.push_back(what + (": " + grouped(count)));
  std::cerr << "sayso: warning: " << path << ": " << system.notes.back() << '\n';
}

Results measure(const EvaluateArguments& arguments) {
  Results results;
  results.options = {{arguments.p_target, arguments.c_miss, arguments.c_fa},
                     arguments.resamples,
                     arguments.confidence,
                     arguments.seed};
  const bool is_open = !arguments.thresholds_from.empty();
  ScoreReader reader(arguments.trials);
  results.files.reserve(arguments.scores.size());
  for (std::size_t i = 0; i < arguments.scores.size(); ++i) {
    const std::string& path = arguments.scores[i];
    ScoreFile& file = results.files.emplace_back(reader.read(path));
    EvaluatedSystem& system = results.systems.emplace_back();
    system.name = system_name(path, arguments.scores);
    system.trials = file.trials();
    system.evaluation = evaluate(system.trials, results.options);

    if (is_open) {
      const std::string& source = arguments.thresholds_from[i];
      const ScoreFile development = reader.read(source);
      system.open_test =
          open_test(development.trials(), system.trials,
                    arguments.pooled_threshold ? Thresholds::pooled : Thresholds::per_client);
      warn(source, "rows left out when setting thresholds, for an error or no label",
           development.left_out.errors + development.left_out.unlabelled, system);
      warn(source, "clients given the pooled threshold, for want of both kinds of trial",
           system.open_test->clients_without_threshold, system);
      // A trial list then covers both sessions, and what one file lacks is in the other.
      const LeftOut& other = development.left_out;
      const std::size_t elsewhere = development.scores.size() + other.cohort + other.errors;
      file.left_out.unscored -= std::min(file.left_out.unscored, elsewhere);
    }
    const LeftOut& left_out = file.left_out;
    if (left_out.cohort > 0) {
      system.notes.push_back("cohort trials left out: " + grouped(left_out.cohort));
    }
    warn(path, "trials left out for an error in scoring", left_out.errors, system);
    warn(path, "trials left out for want of a label", left_out.unlabelled, system);
    warn(path, "listed trials that have no score", left_out.unscored, system);
  }

  std::vector<const Evaluation*> evaluations;
  for (const EvaluatedSystem& system : results.systems) evaluations.push_back(&system.evaluation);
  results.comparisons = compare_systems(evaluations);
  const Names& names = reader.voiceprints();
  for (std::size_t i = 0; i < names.size(); ++i) results.voiceprints.emplace_back(names[i]);
  return results;
}

// NaN and the infinities are written as null.
Json system_json(const Results& results, std::size_t index) {
  const EvaluatedSystem& system = results.systems[index];
  const Evaluation& e = system.evaluation;
  const LeftOut& left_out = results.files[index].left_out;
  Json json = {{"name", system.name}}, intervals;
  for (const auto& [key, estimate] : {std::pair{"eer", e.eer},
                                      {"mean_client_eer", e.mean_client_eer},
                                      {"min_dcf", e.min_dcf},
                                      {"cllr", e.cllr},
                                      {"false_accept_rate", e.false_accept_rate},
                                      {"false_reject_rate", e.false_reject_rate}}) {
    json[key] = estimate.value;
    intervals[key] = std::isnan(estimate.low) ? Json() : Json{estimate.low, estimate.high};
  }
  json.update({{"min_cllr", e.min_cllr},
               {"eer_threshold", e.eer_threshold},
               {"intervals", intervals},
               {"targets", e.targets},
               {"nontargets", e.nontargets},
               {"shut_out_targets", e.shut_out_targets},
               {"shut_out_nontargets", e.shut_out_nontargets},
               {"speakers", e.speakers}});
  json["left_out"] = {{"cohort", left_out.cohort},
                      {"errors", left_out.errors},
                      {"unlabelled", left_out.unlabelled},
                      {"unscored", left_out.unscored}};
  if (const auto& test = system.open_test) {
    json["open_test"] = {{"false_accept_rate", test->false_accept_rate},
                         {"false_reject_rate", test->false_reject_rate},
                         {"mean_error_rate", test->mean_error_rate},
                         {"clients_without_threshold", test->clients_without_threshold}};
  }
  Json& clients = json["clients"];
  for (const ClientMetrics& client : e.clients) {
    clients.push_back({{"name", results.voiceprints[client.client]},
                       {"targets", client.targets},
                       {"nontargets", client.nontargets},
                       {"eer", client.eer},
                       {"eer_threshold", client.eer_threshold},
                       {"false_accept_rate", client.false_accept_rate},
                       {"false_reject_rate", client.false_reject_rate}});
  }
  return json;
}

void print_json(const Results& results) {
  Json systems = Json::array(), tests = Json::array();
  for (std::size_t i = 0; i < results.systems.size(); ++i)
    systems.push_back(system_json(results, i));
  for (const auto& [chosen, clients, test] : results.comparisons) {
    Json names = Json::array();
    for (const std::size_t system : chosen) names.push_back(results.systems[system].name);
    tests.push_back({{"systems", names},
                     {"clients", clients},
                     {"f", test.f},
                     {"p", test.p},
                     {"df_between", test.df_between},
                     {"df_within", test.df_within}});
  }
  const EvaluationOptions& options = results.options;
  const Json settings = {{"p_target", options.cost.target_prior}, {"c_miss", options.cost.miss},
                         {"c_fa", options.cost.false_accept},     {"resamples", options.resamples},
                         {"confidence", options.confidence},      {"seed", options.seed}};
  const Json json = {{"systems", systems}, {"f_tests", tests}, {"settings", settings}};
  std::cout << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void print_measure(std::string name, const Estimate& estimate, std::string (*format)(double),
                   const std::string& remark = "") {
  if (std::isnan(estimate.value)) return;
  std::string value = format(estimate.value);
  name.resize(17, ' ');
  value.insert(0, 8 - std::min<std::size_t>(value.size(), 8), ' ');
  std::cout << "  " << name << value;
  if (!std::isnan(estimate.low)) {
    std::cout << "  [" << format(estimate.low) << ", " << format(estimate.high) << ']';
  }
  std::cout << (remark.empty() ? "" : "  " + remark) << '\n';
}

void print_system(const EvaluatedSystem& system, const EvaluationOptions& options) {
  const Evaluation& e = system.evaluation;
  std::cout << system.name << ": " << grouped(e.targets) << " target and " << grouped(e.nontargets)
            << " nontarget trials; clients: " << grouped(e.clients.size())
            << ", speakers: " << grouped(e.speakers) << '\n';
  print_measure("EER", e.eer, percent, "at a score of " + general(e.eer_threshold, 4));
  print_measure("mean client EER", e.mean_client_eer, percent);
  print_measure("minDCF", e.min_dcf, cost_text,
                "at a target prior of " + general(options.cost.target_prior, 6));
  print_measure("Cllr", e.cllr, cost_text);
  print_measure("min Cllr", {e.min_cllr}, cost_text);
  print_measure("false accepts", e.false_accept_rate, percent);
  print_measure("false rejects", e.false_reject_rate, percent);
  if (const auto& test = system.open_test) {
    print_measure("open test", {test->mean_error_rate}, percent,
                  "the mean of " + percent(test->false_accept_rate) + " false accepts and " +
                      percent(test->false_reject_rate) + " false rejects");
  }
  if (e.shut_out_targets + e.shut_out_nontargets > 0) {
    std::cout << "  scores of -inf, not in Cllr: " << grouped(e.shut_out_targets) << " target, "
              << grouped(e.shut_out_nontargets) << " nontarget\n";
  }
  for (const std::string& note : system.notes) std::cout << "  " << note << '\n';
}

void print_text(const Results& results) {
  bool has_intervals = false;
  for (const EvaluatedSystem& system : results.systems) {
    if (&system != &results.systems[0]) std::cout << '\n';
    print_system(system, results.options);
    has_intervals = has_intervals || !std::isnan(system.evaluation.eer.low);
  }
  if (!results.comparisons.empty()) std::cout << "\nF-tests over the clients' EERs\n";
  for (const auto& [chosen, clients, test] : results.comparisons) {
    std::cout << "  "
              << (chosen.size() > 2
                      ? "all together"
                      : results.systems[chosen[0]].name + " and " + results.systems[chosen[1]].name)
              << ": F(" << std::to_string(test.df_between) << ", " << std::to_string(test.df_within)
              << ") = " << fixed(test.f, 3) << ", p = " << general(test.p, 2) << '\n';
  }
  if (has_intervals) {
    std::cout << "\nIn brackets: " << general(100 * results.options.confidence, 6)
              << "% confidence intervals from resampling speakers.\n";
  }
}

void write_report(const Results& results, const std::string& path) {
  const std::string page = html_report(results.systems, results.voiceprints, results.options);
  std::ofstream file(path, std::ios::binary);
  file << page;
  file.close();
  if (!file) throw Error(Status::io_error, path + ": " + std::strerror(errno));
}

}  // namespace

int run_evaluate(const EvaluateArguments& arguments) {
  check_arguments(arguments);
  const Results results = measure(arguments);
  (arguments.json ? print_json : print_text)(results);
  require(std::cout.flush().good(), "the results could not be written", Status::io_error);
  if (!arguments.report.empty()) write_report(results, arguments.report);
  return 0;
}

}  // namespace sayso::cli
