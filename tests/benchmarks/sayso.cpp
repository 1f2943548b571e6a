// The library's workloads, through its C++ and C interfaces.
#include "sayso.h"

#include "sayso/codebooks/kmeans.hpp"
#include "sayso/features/front_end.hpp"
#include "sayso/scorers/distortion.hpp"
#include "workloads.hpp"

namespace benchmark {
namespace {

using namespace sayso;

Matrix rows_of(const Arguments& arguments, const std::string& key) {
  const std::vector<float> values = arguments.file<float>(key);
  const std::size_t cols = arguments.count("dimensions");
  return Matrix({values.data(), values.size() / cols, cols, cols});
}

Model model_of(const Arguments& arguments) {
  return arguments.has("model") ? Model::load_file(arguments.text("model")) : Model::built_in();
}

void nearest(const Arguments& arguments) {
  const Matrix frames = rows_of(arguments, "frames");
  const Codebook codebook(rows_of(arguments, "codewords"));
  serve(frames.rows(), [&] { codebook.assign(frames); });
}

void cluster(const Arguments& arguments) {
  const Matrix frames = rows_of(arguments, "frames");
  KMeansOptions options;
  options.codewords = arguments.count("codewords");
  double sum = 0;
  for (options.seed = 1; options.seed <= arguments.count("seeds"); ++options.seed)
    sum += distortion(Codebook(kmeans(frames, options).codewords), frames);
  state("distortion", sum / arguments.number("seeds"));
  serve(1, [&] { kmeans(frames, options); });
}

void features(const Arguments& arguments) {
  FrontEnd settings;
  settings.kind = std::map<std::string, FeatureKind>{{"bands", FeatureKind::filter_bank},
                                                     {"cepstra", FeatureKind::mel_cepstra},
                                                     {"lpc", FeatureKind::lpc_cepstra}}
                      .at(arguments.text("kind"));
  settings.bands = static_cast<int>(arguments.count("bands"));
  settings.coefficients = static_cast<int>(arguments.count("coefficients"));
  settings.first_coefficient = 0;
  const FrameRoutine routine({settings});
  const Clips clips(arguments);
  serve(clips.size(), [&] {
    for (const AudioView& clip : clips) extract_features(routine, clip);
  });
}

void verify_whole(const Arguments& arguments) {
  const Voiceprint voiceprint =
      Voiceprint::load_file(arguments.text("voiceprint"), model_of(arguments));
  const VerifyOptions options{0.01, arguments.text("method")};
  const Clips clips(arguments);
  serve(clips.size(), [&] {
    for (const AudioView& clip : clips) verify(voiceprint, clip, options);
  });
}

// Feeds chunks of `chunk` seconds, and asks after every `poll` of them if that is given.
void verify_stream(const Arguments& arguments) {
  const Voiceprint voiceprint = Voiceprint::load_file(arguments.text("voiceprint"));
  const Clips clips(arguments);
  const auto chunk = static_cast<std::size_t>(arguments.number("chunk") * clips[0].rate);
  const std::size_t poll = arguments.count("poll");
  const UtteranceOptions options{0, arguments.number("window")};
  serve(clips.size(), [&] {
    for (const AudioView& clip : clips) {
      Utterance utterance(voiceprint.model(), options);
      for (std::size_t fed = 0; fed * chunk < clip.frames;) {
        utterance.feed(clip.slice(fed++ * chunk, chunk));
        if (poll != 0 && fed % poll == 0) utterance.verify(voiceprint);
      }
      utterance.finish();
      utterance.verify(voiceprint);
    }
  });
}

void verify_in_c(const Arguments& arguments) {
  const auto check = [](sayso_status status) { require(status == SAYSO_OK, sayso_last_error()); };
  sayso_model* model = nullptr;
  sayso_voiceprint* voiceprint = nullptr;
  check(sayso_model_built_in(&model));
  check(sayso_voiceprint_load_file(model, arguments.text("voiceprint").c_str(), &voiceprint));
  const Clips clips(arguments);
  serve(clips.size(), [&] {
    for (const AudioView& clip : clips) {
      const sayso_audio audio = SAYSO_AUDIO_S16(clip.s16, clip.frames, clip.rate, clip.channels);
      sayso_result result = SAYSO_RESULT_INIT;
      check(sayso_voiceprint_verify(voiceprint, &audio, nullptr, &result));
    }
  });
  sayso_voiceprint_free(voiceprint);
  sayso_model_free(model);
}

void enroll_clips(const Arguments& arguments) {
  const Model model = model_of(arguments);
  const Clips clips(arguments);
  serve(1, [&] { enroll(clips, model); });
}

// Not timed: it makes the voiceprint that the others load.
void save_voiceprint(const Arguments& arguments) {
  unchecked_voiceprint(model_of(arguments), Clips(arguments)[0])
      .value()
      .save_file(arguments.text("voiceprint"));
}

// Only its first time counts.
void open_built_in(const Arguments& /*arguments*/) {
  serve(1, [] { Model::built_in(); });
}

void load_voiceprint(const Arguments& arguments) {
  const Model model = Model::built_in();
  const std::vector<char> bytes = arguments.file<char>("voiceprint");
  serve(1, [&] { Voiceprint::load(bytes.data(), bytes.size(), model); });
}

}  // namespace
}  // namespace benchmark

int main(int argc, char** argv) try {
  using namespace benchmark;
  const std::map<std::string, void (*)(const Arguments&)> workloads = {
      {"peak", peak},           {"nearest", nearest},
      {"kmeans", cluster},      {"features", features},
      {"verify", verify_whole}, {"stream", verify_stream},
      {"c", verify_in_c},       {"enroll", enroll_clips},
      {"open", open_built_in},  {"load", load_voiceprint},
      {"identify", identify},   {"save", save_voiceprint}};
  require(argc > 1 && workloads.count(argv[1]) != 0,
          "this program is run by tests/benchmarks/run.sh");
  state("target", simd_target());
  state("compiler", SAYSO_COMPILER);
  workloads.at(argv[1])(Arguments(argv + 2, argv + argc));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
