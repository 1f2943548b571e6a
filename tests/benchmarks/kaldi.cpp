// Kaldi's front end, called as a library so that no start-up or file is in its time.
#include <feat/feature-fbank.h>
#include <feat/feature-mfcc.h>

#include "worker.hpp"

namespace benchmark {
namespace {

template <class Extractor, class Options>
void features(Options options, const Arguments& arguments) {
  // Dither is on by default, and would be most of the time.
  options.frame_opts.dither = 0;
  options.frame_opts.window_type = "hamming";
  options.mel_opts.num_bins = static_cast<int>(arguments.count("bands"));
  options.mel_opts.low_freq = 40;
  options.mel_opts.high_freq = 7600;
  options.use_energy = false;
  Extractor extractor(options);
  const std::vector<std::int16_t> integers = arguments.file<std::int16_t>("audio");
  std::vector<float> samples(integers.begin(), integers.end());
  const auto length = static_cast<std::size_t>(arguments.number("seconds") * 16000);
  serve(samples.size() / length, [&] {
    for (std::size_t at = 0; at + length <= samples.size(); at += length) {
      kaldi::Matrix<float> rows;
      extractor.Compute(kaldi::SubVector<float>(&samples[at], static_cast<int>(length)), 1, &rows);
    }
  });
}

}  // namespace
}  // namespace benchmark

int main(int argc, char** argv) try {
  const benchmark::Arguments arguments(argv + 1, argv + argc);
  if (arguments.text("kind") == "bands") {
    benchmark::features<kaldi::Fbank>(kaldi::FbankOptions(), arguments);
  } else {
    kaldi::MfccOptions options;
    options.num_ceps = static_cast<int>(arguments.count("coefficients"));
    options.cepstral_lifter = 0;
    benchmark::features<kaldi::Mfcc>(options, arguments);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
