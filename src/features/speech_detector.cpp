#include "sayso/features/speech_detector.hpp"

#include <cmath>
#include <limits>

namespace sayso {
namespace {

constexpr std::size_t kGroup = 8;     // Levels are means over this many frames.
constexpr float kRange = 1e-3F;       // 30 dB.
constexpr float kClearance = 3;       // Mean over the bands of energy / floor.
constexpr float kNegligible = 1e-3F;  // A band with less of a frame's energy is only leakage.
constexpr float kDigitalSilence = 1e-9F;
constexpr float kLeastEnergy = 1e-18F;
constexpr float kLeastVariety = 0.25F;  // Mean absolute deviation of the shape, in nats.
constexpr float kSteadyChange = 0.02F;  // Relative change in level from one frame to the next.
constexpr std::size_t kLeastSound = 6;  // Frames. Framing and smoothing spread a click over five.
constexpr float kNarrowShare = 5e-4F;   // A Hamming window leaks about a tenth of this.

}  // namespace

struct SpeechDetector::Levels {
  float loud = 0;
  Bands floor{};

  bool active(const Frame& frame) const {
    if (!(frame.total > std::max(loud * kRange, kLeastEnergy))) return false;
    float clearance = 0;
    for (std::size_t b = 0; b < kBands; ++b) {
      clearance += frame.energy[b] / (floor[b] + kNegligible * frame.total);
    }
    return clearance > kClearance * kBands;
  }
};

void SpeechDetector::add(MatrixView activity) {
  for (std::size_t t = 0; t < activity.rows; ++t) {
    Bands now;
    std::copy_n(activity[t], kBands, now.begin());
    if (frames_.empty()) recent_ = {now, now};
    Frame frame{};
    frame.high = activity[t][kBands];
    for (std::size_t b = 0; b < kBands; ++b) {
      // These weights cancel a level that alternates from frame to frame, as that of hum does.
      frame.energy[b] = 0.25F * (now[b] + recent_[1][b]) + 0.5F * recent_[0][b];
      frame.total += frame.energy[b];
      frame.own_total += now[b];
    }
    const float share = 1 / std::max(frame.total, kLeastEnergy);
    for (std::size_t b = 0; b < kBands; ++b) {
      frame.shape[b] = std::log(frame.energy[b] * share + kNegligible);
    }
    recent_ = {now, recent_[0]};
    frames_.push_back(frame);
  }
}

SpeechDetector::Levels SpeechDetector::measure(std::size_t first, std::size_t last) const {
  struct Group {
    Bands mean{};
    float least = std::numeric_limits<float>::max();
  };
  std::array<Group, (kBack + kRun + kAhead) / kGroup> groups;
  const std::size_t count = (last - first) / kGroup;
  // The second loudest group gives the loud level, so that one click does not.
  Levels levels;
  float loudest = 0;
  for (std::size_t g = 0; g < count; ++g) {
    float total = 0;
    for (std::size_t t = first + g * kGroup; t < first + (g + 1) * kGroup; ++t) {
      for (std::size_t b = 0; b < kBands; ++b) groups[g].mean[b] += frames_[t].energy[b] / kGroup;
      groups[g].least = std::min(groups[g].least, frames_[t].own_total);
      total += frames_[t].total / kGroup;
    }
    levels.loud = std::max(levels.loud, std::min(total, loudest));
    loudest = std::max(loudest, total);
  }
  // Padding with zeros must not hide the floor of the recording itself.
  levels.floor.fill(loudest);
  for (std::size_t g = 0; g < count; ++g) {
    if (groups[g].least <= levels.loud * kDigitalSilence) continue;
    for (std::size_t b = 0; b < kBands; ++b) {
      levels.floor[b] = std::min(levels.floor[b], groups[g].mean[b]);
    }
  }
  return levels;
}

void SpeechDetector::judge_run(std::size_t first, Buffer<FrameVerdict>& verdicts) const {
  const std::size_t begin = first > kBack ? first - kBack : 0;
  const std::size_t end = std::min(first + kRun + kAhead, frames_.size());
  const Levels levels = measure(begin, end);

  std::array<bool, kBack + kRun + kAhead> active{};
  Bands mean_shape{};
  float count = 0, steady = 0;
  std::size_t unbroken = 0, longest = 0;
  for (std::size_t t = begin; t < end; ++t) {
    const Frame& frame = frames_[t];
    active[t - begin] = levels.active(frame);
    unbroken = active[t - begin] ? unbroken + 1 : 0;
    longest = std::max(longest, unbroken);
    if (!active[t - begin]) continue;
    count += 1;
    if (t > begin && std::abs(frames_[t - 1].total - frame.total) < kSteadyChange * frame.total)
      ++steady;
    for (std::size_t b = 0; b < kBands; ++b) mean_shape[b] += frame.shape[b];
  }
  for (float& mean : mean_shape) mean /= std::max(count, 1.0F);
  Bands spread{};
  for (std::size_t t = begin; t < end; ++t) {
    if (!active[t - begin]) continue;
    for (std::size_t b = 0; b < kBands; ++b)
      spread[b] += std::abs(frames_[t].shape[b] - mean_shape[b]);
  }
  float variety = 0, floor = kLeastEnergy;
  for (std::size_t b = 0; b < kBands; ++b) {
    variety += spread[b];
    floor += levels.floor[b];
  }
  const bool like_speech =
      longest >= kLeastSound && variety > kLeastVariety * count * kBands && 2 * steady < count;

  for (std::size_t t = first; t < std::min(first + kRun, end); ++t) {
    // Smoothing delays by one frame.
    const bool speech = like_speech && active[std::min(t + 1, end - 1) - begin] &&
                        frames_[t].own_total > levels.loud * kDigitalSilence;
    verdicts.push_back(
        {forgotten_ + t, speech, frames_[t].own_total, frames_[t].high, levels.loud / floor});
  }
}

void SpeechDetector::take_settled(Buffer<FrameVerdict>& verdicts) {
  for (; next_ + kRun + kAhead <= frames_.size(); next_ += kRun) judge_run(next_, verdicts);
  if (next_ <= kBack) return;
  frames_.erase(frames_.begin(), frames_.begin() + static_cast<std::ptrdiff_t>(next_ - kBack));
  forgotten_ += next_ - kBack;
  next_ = kBack;
}

void SpeechDetector::judge_rest(Buffer<FrameVerdict>& verdicts) const {
  for (std::size_t first = next_; first < frames_.size(); first += kRun) judge_run(first, verdicts);
}

void SpeechDetector::reset() {
  frames_.clear();
  forgotten_ = 0;
  next_ = 0;
}

bool is_narrowband(const FrameVerdict* verdicts, std::size_t count) {
  double low = 0, high = 0;
  for (std::size_t t = 0; t < count; ++t) {
    if (!verdicts[t].speech) continue;
    low += verdicts[t].energy;
    high += verdicts[t].high_energy;
  }
  return high < kNarrowShare * low;
}

}  // namespace sayso
