#include "clip_quality.hpp"

#include "kernels/dense.hpp"
#include "sayso/scorers/hybrid.hpp"

namespace sayso {
namespace {

constexpr double kMostClipped = 0.02;      // Of the time that is speech.
constexpr float kLeastContrast = 12;       // About 11 dB from the floor to the loud level.
constexpr float kSameRecording = 0.95F;    // A correlation.
constexpr float kLeastVoiceShare = 0.15F;  // Of a clip, for a second voice to be told from a cough.
// Log-likelihood ratios below which speech is another person's. The parts of one recording are far
// more alike than two recordings are.
constexpr float kAnotherVoiceInClip = 1, kAnotherVoiceAcrossClips = -1;

template <class Sample>
void count_peaks(const Sample* samples, const AudioView& audio, float scale, float* previous,
                 float& peak, double& seconds) {
  const int first = std::max(audio.channel - 1, 0),
            last = audio.channel > 0 ? audio.channel : audio.channels;
  const double each = 1.0 / audio.rate / (last - first);
  for (std::size_t t = 0; t < audio.frames; ++t) {
    for (int c = first; c < last; ++c) {
      const float level = std::abs(static_cast<float>(samples[t * audio.channels + c]) * scale);
      // The two rails differ slightly, so a new peak must be clearly higher.
      if (level > 1.002F * peak) {
        peak = level;
        seconds = 0;
      } else if (level > 0.998F * peak && previous[c] > 0.998F * peak) {
        seconds += each;
      }
      previous[c] = level;
    }
  }
}

float seconds_of(const Pieces& pieces) {
  float seconds = 0;
  for (const Piece* piece : pieces) seconds += piece->seconds;
  return seconds;
}

bool differ(const ModelData& model, const Pieces& a, const Pieces& b, float ratio) {
  const auto least = static_cast<float>(model.recipe.decision.min_test_seconds);
  if (std::min(seconds_of(a), seconds_of(b)) < std::max(least, 1.0F)) return false;
  PiecesTest test(model, b);
  return Likeness(model, a).to(test) < ratio;
}

// Two groups, grown from the piece least like the whole clip and the piece least like that one.
std::array<Pieces, 2> split_in_two(const ModelData& model, const Pieces& clip) {
  std::vector<PiecesTest> tests;
  tests.reserve(clip.size());
  for (const Piece* piece : clip) tests.emplace_back(model, Pieces{piece});
  const auto likeness_to = [&](const Pieces& group) {
    Likeness likeness(model, group);
    std::vector<float> ratios;
    for (PiecesTest& test : tests) ratios.push_back(likeness.to(test));
    return ratios;
  };
  const auto least = [&](const std::vector<float>& ratios) {
    return clip[std::min_element(ratios.begin(), ratios.end()) - ratios.begin()];
  };
  const std::vector<float> to_first = likeness_to({least(likeness_to(clip))});
  const std::vector<float> to_second = likeness_to({least(to_first)});
  std::array<Pieces, 2> groups;
  for (std::size_t i = 0; i < clip.size(); ++i)
    groups[to_second[i] > to_first[i] ? 0 : 1].push_back(clip[i]);
  return groups;
}

}  // namespace

void ClippingMeter::add(const AudioView& audio) {
  if (audio.f32 != nullptr)
    return count_peaks(audio.f32, audio, 1, previous_.data(), peak_, seconds_at_peak_);
  count_peaks(audio.s16, audio, 1.0F / 32768, previous_.data(), peak_, seconds_at_peak_);
}

void ClippingMeter::check(float speech_seconds) const {
  require(seconds_at_peak_ <= kMostClipped * speech_seconds,
          "the audio is clipped: lower the microphone's gain, or move away from it",
          Status::clipped);
}

void check_noise(const Speech& speech) {
  std::vector<float> contrasts;
  for (const FrameVerdict& verdict : speech.verdicts) {
    if (verdict.speech) contrasts.push_back(verdict.contrast);
  }
  require(percentile(std::move(contrasts), 0.5) >= kLeastContrast,
          "there is too much noise: find a quieter place, or move nearer the microphone",
          Status::too_noisy);
}

Buffer<float> level_changes(const Speech& speech) {
  Buffer<float> changes;
  for (std::size_t t = 1; t < speech.verdicts.size(); ++t) {
    const float ratio =
        (speech.verdicts[t].energy + 1e-20F) / (speech.verdicts[t - 1].energy + 1e-20F);
    changes.push_back(std::clamp(std::log(ratio), -1.0F, 1.0F));
  }
  return changes;
}

void check_novelty(const Buffer<float>& clip, const Buffer<float>& earlier) {
  // Copies can differ in a frame or two that was taken for a pause, so a few short runs are tried.
  constexpr std::size_t kRun = 64, kRuns = 8;
  const std::size_t run = std::min(kRun, clip.size());
  if (run < 8 || earlier.size() < run) return;
  const float enough = run == kRun ? kSameRecording : 0.999F;
  std::vector<float> lengths(earlier.size() - run + 1);
  for (std::size_t at = 0; at < lengths.size(); ++at)
    lengths[at] = std::sqrt(kernels::dot(&earlier[at], &earlier[at], run));
  std::size_t matches = 0;
  for (std::size_t i = 0; i < kRuns; ++i) {
    const float* own = &clip[i * (clip.size() - run) / (kRuns - 1)];
    const float needed = enough * std::sqrt(kernels::dot(own, own, run));
    // Each row of this view starts one frame after the row before.
    const Matrix products = multiply({own, 1, run, run}, {earlier.data(), run, lengths.size(), 1});
    for (std::size_t at = 0; at < lengths.size(); ++at) {
      if (products[0][at] <= needed * lengths[at]) continue;
      ++matches;
      break;
    }
  }
  require(matches < 2, "this audio has been given already: record something new",
          Status::duplicate_audio);
}

void check_one_speaker(const ModelData& model, const Pieces& clip, const Pieces& earlier) {
  if (clip.size() > 1) {
    const std::array<Pieces, 2> groups = clip.size() == 2
                                             ? std::array<Pieces, 2>{{{clip[0]}, {clip[1]}}}
                                             : split_in_two(model, clip);
    const float smaller = std::min(seconds_of(groups[0]), seconds_of(groups[1]));
    require(smaller < kLeastVoiceShare * seconds_of(clip) ||
                !differ(model, groups[0], groups[1], kAnotherVoiceInClip),
            "more than one person speaks in this audio", Status::second_speaker);
  }
  require(!differ(model, earlier, clip, kAnotherVoiceAcrossClips),
          "this is not the voice of the earlier audio", Status::second_speaker);
}

}  // namespace sayso
