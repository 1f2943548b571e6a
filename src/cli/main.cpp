#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/arguments.hpp"
#include "cli/evaluate.hpp"
#include "cli/terminal.hpp"
#include "sayso/io.hpp"
#include "sayso/version.hpp"

namespace sayso::cli {
namespace {

constexpr const char* kFooter = R"(Examples:
  sayso enroll -o alice.vp alice-1.wav alice-2.m4a
  sayso verify alice.vp caller.wav --far 0.001
  arecord -q -f S16_LE -r 16000 | sayso verify alice.vp - --live
  sayso identify caller.wav voiceprints/
  sayso score enroll.tsv trials.tsv > scores.tsv
  sayso evaluate scores.tsv --report report.html

`sayso COMMAND --help` lists a command's options. Audio or a list named "-" is standard input.
Exit codes: 0 accepted or done, 1 rejected or unknown, 2 error, 3 not enough speech.)";

constexpr const char* kRecording = "A recording in any common format, or - for standard input";
constexpr const char* kMembers = "Voiceprint files, folders of them, or galleries";

// Which of the shared options a command has.
enum Uses : unsigned { kAudio = 1, kDecides = 2, kListens = 4, kThreads = 8, kWrites = 16 };

class Parser {
 public:
  Parser() {
    app_.require_subcommand(1)->footer(kFooter);
    app_.set_version_flag("--version", version());
    add_enroll();
    add_decisions();
    add_gallery();
    add_score();
    add_evaluate();
    add_train();
    command(app_, "info", "Describe a Model, voiceprint or gallery; or the built-in Model",
            run_info, 0, "sayso info alice.vp")
        .add_option("FILE", a_.first, "A .sayso, .vp or gallery file");
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? kDone : kFailed;
    }
    return chosen_();
  }

 private:
  CLI::App& command(CLI::App& parent, const char* name, const char* purpose,
                    int (*action)(const Arguments&), unsigned uses, const std::string& example) {
    CLI::App& c = *parent.add_subcommand(name, purpose);
    c.footer("Examples:\n  " + example);
    c.callback([this, action] { chosen_ = [this, action] { return action(a_); }; });
    if ((uses & kWrites) != 0) {
      c.add_option("-o,--output", a_.output, "The file to write")->required()->type_name("FILE");
      c.add_flag("--force", a_.force, "Replace the file if it exists");
    }
    c.add_option("--model", a_.model, "A .sayso file to use instead of the built-in Model")
        ->type_name("FILE");
    if ((uses & kDecides) != 0) {
      c.add_option("--far", a_.search.false_accept_rate,
                   "The false-accept rate to keep to: 0.01 is 1%")
          ->capture_default_str()
          ->type_name("RATE");
      c.add_option("--method", a_.search.method, "One of the methods that `sayso info` lists")
          ->type_name("NAME");
    }
    if ((uses & kListens) != 0) {
      c.add_flag("--live", a_.live,
                 "Show a running score, and stop as soon as the evidence is enough");
      c.add_option("--deadline", a_.listening.deadline_seconds,
                   "Decide after this much audio at the latest")
          ->type_name("SECONDS");
      c.add_option("--window", a_.listening.window_seconds,
                   "Keep verifying the last so many seconds, and print each change; --far is then "
                   "per minute")
          ->type_name("SECONDS");
    }
    if ((uses & kAudio) != 0) {
      c.add_option("--channel", a_.channel,
                   "Hear this channel alone (1 is the left) instead of a mix")
          ->check(CLI::Range(1, kMaxChannels));
    }
    if ((uses & kThreads) != 0) {
      c.add_option("--threads", a_.threads, "How many threads to use; one per core by default")
          ->check(CLI::Range(1, 1024));
    }
    c.add_flag("--json", a_.json, "Print the result as JSON");
    return c;
  }

  void add_enroll() {
    CLI::App& c = command(app_, "enroll",
                          "Make a voiceprint from one person's speech: 5 s at least, 20 s at best",
                          run_enroll, kAudio | kWrites,
                          "sayso enroll -o alice.vp alice-1.wav alice-2.m4a\n"
                          "  sayso enroll -o alice.vp --update alice-3.wav");
    c.add_option("AUDIO", a_.rest, "Recordings of that person alone, in any common format")
        ->required();
    c.add_flag("--update", a_.update,
               "Add the speech to the voiceprint in the file, if it is surely the owner's")
        ->excludes("--force");
    c.add_flag("--unchecked", a_.unchecked,
               "Take clips that seem noisy, clipped, repeated or of a second speaker")
        ->excludes("--update");
  }

  void add_decisions() {
    CLI::App& verify = command(app_, "verify", "Is this the owner of the voiceprint?", run_verify,
                               kAudio | kDecides | kListens,
                               "sayso verify alice.vp caller.wav --far 0.001\n"
                               "  arecord -q -f S16_LE -r 16000 | sayso verify alice.vp - --live");
    verify.add_option("VOICEPRINT", a_.first, "The .vp file of the person claimed")->required();
    verify.add_option("AUDIO", a_.second, kRecording)->required();
    CLI::App& compare = command(app_, "compare", "Are two clips of the same person?", run_compare,
                                kAudio | kDecides, "sayso compare monday.wav tuesday.wav");
    compare.add_option("AUDIO", a_.first, kRecording)->required();
    compare.add_option("OTHER", a_.second, "The other recording")->required();
    CLI::App& identify = command(
        app_, "identify", "Who, of many, is this? --far is for the whole search", run_identify,
        kAudio | kDecides | kListens, "sayso identify caller.wav voiceprints/");
    identify.add_option("AUDIO", a_.first, kRecording)->required();
    identify.add_option("VOICEPRINTS", a_.rest, kMembers)->required();
    identify.add_option("--top", a_.search.candidates, "How many candidates to list")
        ->capture_default_str()
        ->check(CLI::Range(1, 1'000'000));
  }

  void add_gallery() {
    CLI::App& gallery =
        *app_.add_subcommand("gallery", "Keep many voiceprints in one file")->require_subcommand(1);
    gallery.footer(
        "Examples:\n  sayso gallery add staff.gallery voiceprints/\n"
        "  sayso identify caller.wav staff.gallery");
    const auto verb = [&](const char* name, const char* purpose, int (*action)(const Arguments&),
                          const char* members) -> CLI::App& {
      CLI::App& c = command(gallery, name, purpose, action, 0,
                            std::string("sayso gallery ") + name + " staff.gallery" + members);
      c.add_option("GALLERY", a_.first, "The gallery file")->required();
      return c;
    };
    verb("add", "Add voiceprints under their files' stems, making the gallery if need be",
         run_gallery_add, " alice.vp bob.vp")
        .add_option("VOICEPRINTS", a_.rest, kMembers)
        ->required();
    verb("replace", "Give members new voiceprints", run_gallery_replace, " alice.vp")
        .add_option("VOICEPRINTS", a_.rest, kMembers)
        ->required();
    verb("remove", "Remove members", run_gallery_remove, " bob")
        .add_option("NAMES", a_.rest, "The members to remove")
        ->required();
    verb("list", "List the members", run_gallery_list, "");
  }

  void add_score() {
    CLI::App& c =
        command(app_, "score", "Score a list of trials", run_score, kAudio | kDecides | kThreads,
                "sayso score enroll.tsv trials.tsv > scores.tsv");
    c.add_option("ENROLL", a_.first, "A list with the columns voiceprint and path")->required();
    c.add_option("TRIALS", a_.second,
                 "A list with voiceprint and path, and perhaps label and speaker")
        ->required();
    c.add_flag("--raw", a_.raw, "Write the method's own score instead of the log-likelihood ratio");
  }

  void add_evaluate() {
    CLI::App& c =
        *app_.add_subcommand("evaluate", "Measure and compare the error rates of score files");
    c.footer("Examples:\n  sayso evaluate default.tsv other.tsv --report report.html");
    c.callback([this] { chosen_ = [this] { return run_evaluate(e_); }; });
    c.option_defaults()->always_capture_default();
    c.add_option("SCORES", e_.scores, "As `sayso score` writes them, one for each system")
        ->required()
        ->default_str("");
    c.add_option("--report", e_.report, "Also write a self-contained page with plots")
        ->type_name("OUT.html");
    c.add_option("--trials", e_.trials,
                 "A Kaldi or VoxCeleb list with the labels of `enroll test score` files")
        ->type_name("FILE");
    c.add_option("--thresholds-from", e_.thresholds_from,
                 "Run the open test, with thresholds set on these score files")
        ->type_name("FILE")
        ->default_str("");
    c.add_flag("--pooled-threshold", e_.pooled_threshold,
               "In the open test, one threshold for all voiceprints");
    c.add_option("--p-target", e_.p_target, "The prior probability of a target, for minDCF");
    c.add_option("--c-miss", e_.c_miss, "The cost of a false reject, for minDCF");
    c.add_option("--c-fa", e_.c_fa, "The cost of a false accept, for minDCF");
    c.add_option("--resamples", e_.resamples,
                 "Draws of speakers for the confidence intervals; 0 for none");
    c.add_option("--confidence", e_.confidence, "The level of the confidence intervals");
    c.add_option("--seed", e_.seed, "The seed of the draws");
    c.add_flag("--json", e_.json, "Print the result as JSON");
  }

  void add_train() {
    CLI::App& c = command(
        app_, "train", "Make a Model from labelled speech, or adapt one to your microphones",
        run_train, kAudio | kThreads | kWrites, "sayso train -o ours.sayso speakers.tsv --adapt");
    c.add_option("SPEAKERS", a_.first,
                 "A list with speaker and path, and perhaps session and source; or a folder of "
                 "SPEAKER/[SESSION/]CLIP")
        ->required();
    c.add_option("--recipe", a_.recipe, "default, neural, hybrid-vq, conformity, or a JSON file")
        ->type_name("NAME");
    c.add_option("--set", a_.settings, "Change the recipe, as in scorers.vq.codewords=64")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    c.add_option("--noise", a_.noise,
                 "A list with the path of each sound to mix into augmented copies")
        ->type_name("FILE");
    c.add_option("--network", a_.network,
                 "A pretrained network (.onnx), which implies the neural recipe; or what the "
                 "network trainer exported")
        ->type_name("FILE");
    c.add_option("--preset", a_.preset, "The family of an .onnx file whose metadata does not say")
        ->check(CLI::IsMember({"wespeaker", "3d-speaker", "nemo"}))
        ->needs("--network");
    c.add_flag("--adapt", a_.adapt,
               "Only refit the cohort and calibration of --model; its voiceprints keep working")
        ->excludes("--recipe", "--set", "--network");
  }

  CLI::App app_{
      "Checks, from a few seconds of any speech, whether someone is who they claim to be.",
      "sayso"};
  Arguments a_;
  EvaluateArguments e_;
  std::function<int()> chosen_;
};

}  // namespace
}  // namespace sayso::cli

int main(int argc, char** argv) {
  using namespace sayso::cli;
  try {
    sayso::io::silence_ffmpeg();
    const int code = Parser().run(argc, argv);
    sayso::require(std::cout.flush() && std::fflush(stdout) == 0 && std::ferror(stdout) == 0,
                   "the results could not be written", sayso::Status::io_error);
    return code;
  } catch (const sayso::Error& error) {
    complain(error.what());
    return exit_code(error.status());
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return kFailed;
}
