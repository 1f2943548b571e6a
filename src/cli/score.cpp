#include <atomic>
#include <charconv>
#include <cstdio>

#include "cli/inputs.hpp"
#include "cli/score_file.hpp"
#include "cli/terminal.hpp"
#include "json.hpp"
#include "parallel.hpp"

namespace sayso::cli {
namespace {

struct Trial {
  std::uint32_t voiceprint, test, speaker;
  Label label;
  const char* decision = "error";
  float score = Result().score;
};

class Batch {
 public:
  explicit Batch(const Arguments& arguments)
      : arguments_(arguments),
        model_(chosen_model(arguments)),
        workers_{chosen_threads(arguments), ProgressBar()} {}

  int run() {
    // An empty search checks the rate and the method before the long work.
    Utterance silence(model_);
    Gallery(model_).identify(silence, arguments_.search);
    read_enrollments();
    voiceprints_.resize(clips_.size());
    cohorts_.resize(clips_.size());
    // A long list of trials is read while the other threads enroll; a fault in it stops them.
    workers_.run("Enrolling", std::max<std::size_t>(clips_.size(), 1), [&](std::size_t i) {
      if (i == 0) read_trials();
      if (i < clips_.size()) enroll(i);
    });
    workers_.run("Scoring", paths_.size(), [&](std::size_t i) { score(i); });
    print();
    if (failures_ == 0) return kDone;
    complain(std::to_string(failures_) +
             " of the files and voiceprints failed; their trials have the decision \"error\"");
    return kFailed;
  }

 private:
  void read_enrollments() {
    for (Table list(arguments_.first, {"voiceprint", "path"}); list.next();) {
      const std::uint32_t index = names_.index(list[0]);
      clips_.resize(names_.size());
      clips_[index].push_back(list.path(1));
    }
  }

  void read_trials() {
    Names known = names_;  // Looking a name up may add it, and other threads read names_.
    for (TrialList list(arguments_.second); list.next();) {
      const std::uint32_t voiceprint = known.index(list.voiceprint()),
                          test = tests_.index(list.test());
      if (voiceprint >= clips_.size()) {
        list.table().fail("the voiceprint " + excerpt(list.voiceprint()) + " is not in " +
                          arguments_.first);
      }
      if (test == paths_.size()) {
        paths_.push_back(list.test_path());
        trials_of_.emplace_back();
      }
      trials_of_[test].push_back(trials_.size());
      trials_.push_back({voiceprint, test, speakers_.index(list.speaker()), list.label()});
    }
  }

  bool attempt(const std::function<void()>& action) {
    try {
      action();
      return true;
    } catch (const Error& error) {
      complain(error.what());
      ++failures_;
      return false;
    }
  }

  // The protocol decides which clips make a voiceprint, so their quality is not checked, and one
  // that has no speech simply adds nothing.
  void enroll(std::size_t index) {
    const std::string name(names_[index]);
    attempt([&] {
      Enrollment enrollment(model_, {false, name});
      for (const std::string& path : clips_[index]) {
        try {
          enroll_file(path, arguments_.channel, enrollment);
        } catch (const Error& error) {
          if (error.status() != Status::no_speech) throw;
          complain(error.what());
        }
      }
      naming("voiceprint " + excerpt(name), [&] { voiceprints_[index] = enrollment.finish(); });
      cohorts_[index] = voiceprints_[index]->cohort();
    });
  }

  void score(std::size_t test) {
    Utterance utterance(model_);
    if (!attempt([&] { hear_file(paths_[test], arguments_.channel, utterance); })) return;
    for (const std::size_t row : trials_of_[test]) {
      Trial& trial = trials_[row];
      if (!voiceprints_[trial.voiceprint]) continue;
      const Result result = utterance.verify(*voiceprints_[trial.voiceprint], arguments_.search);
      trial.decision = decision_name(result.decision);
      trial.score = arguments_.raw ? result.raw_score : result.score;
      const std::vector<std::string>& cohort = cohorts_[trial.voiceprint];
      if (trial.label == Label::nontarget &&
          std::find(cohort.begin(), cohort.end(), speakers_[trial.speaker]) != cohort.end()) {
        trial.label = Label::cohort;
      }
    }
  }

  void print() const {
    const bool json = arguments_.json;
    const auto written = [&](const Names& names) {
      std::vector<std::string> cells;
      for (std::size_t i = 0; i < names.size(); ++i) {
        const std::string_view name = names[i];
        cells.push_back(json ? Json(name).dump(-1, ' ', false, Json::error_handler_t::replace)
                             : cell(name));
      }
      return cells;
    };
    const std::vector<std::string> names = written(names_), tests = written(tests_);
    using Marks = std::array<std::string_view, 6>;
    const Marks marks = json ? Marks{R"({"voiceprint":)", R"(,"path":)",      R"(,"label":")",
                                     R"(","score":)",     R"(,"decision":")", "\"}\n"}
                             : Marks{"", "\t", "\t", "\t", "\t", "\n"};
    const auto append = [&](const Trial& trial, std::string& text) {
      std::array<char, 32> digits{};
      const char* end =
          std::to_chars(digits.data(), digits.data() + digits.size(), trial.score).ptr;
      const std::string_view score = json && !std::isfinite(trial.score)
                                         ? "null"
                                         : std::string_view(digits.data(), end - digits.data());
      const Marks cells = {names[trial.voiceprint], tests[trial.test],
                           label_name(trial.label), score,
                           trial.decision,          ""};
      for (std::size_t i = 0; i < cells.size(); ++i) text.append(marks[i]).append(cells[i]);
    };
    if (!json) std::fputs("voiceprint\tpath\tlabel\tscore\tdecision\n", stdout);
    // The threads write a few pages at a time, which then go out in order.
    constexpr std::size_t kPageRows = 4096;
    std::array<std::string, 16> pages;
    for (std::size_t first = 0; first < trials_.size(); first += pages.size() * kPageRows) {
      workers_.run(nullptr, pages.size(), [&](std::size_t page) {
        std::string text = std::move(pages[page]);
        text.clear();
        const std::size_t begin = first + page * kPageRows;
        for (std::size_t row = begin; row < std::min(begin + kPageRows, trials_.size()); ++row)
          append(trials_[row], text);
        pages[page] = std::move(text);
      });
      for (const std::string& text : pages) std::fwrite(text.data(), 1, text.size(), stdout);
    }
  }

  const Arguments& arguments_;
  Model model_;
  Workers workers_;
  std::atomic<std::size_t> failures_ = 0;

  Names names_, tests_, speakers_;
  std::vector<std::vector<std::string>> clips_, cohorts_;  // By voiceprint.
  std::vector<std::optional<Voiceprint>> voiceprints_;
  std::vector<std::string> paths_;  // By test.
  std::vector<std::vector<std::size_t>> trials_of_;
  std::vector<Trial> trials_;
};

}  // namespace

int run_score(const Arguments& arguments) { return Batch(arguments).run(); }

}  // namespace sayso::cli
