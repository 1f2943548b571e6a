#include "sayso/features/analyser.hpp"

namespace sayso {
namespace {

// The most rows that wait for a verdict: the detector's reach, a second of audio, and a batch.
constexpr std::size_t kMostWaiting = SpeechDetector::kRun + SpeechDetector::kAhead + 160;

}  // namespace

void Speech::append(const Speech& more) {
  frames.append(more.frames);
  verdicts.insert(verdicts.end(), more.verdicts.begin(), more.verdicts.end());
}

std::size_t Speech::speech_frames(std::size_t first, std::size_t count) const {
  const FrameVerdict* begin = verdicts.data() + first;
  return std::count_if(begin, begin + count, [](const FrameVerdict& v) { return v.speech; });
}

Analyser::Analyser(const FrameRoutine& routine, const AnalyserOptions& options)
    : options_(options), extractor_(routine) {
  waiting_.reserve(kMostWaiting * routine.columns());
  waiting_.resize(0, routine.columns());
  verdicts_.reserve(kMostWaiting);
  speech_.frames.resize(0, routine.columns() - kActivityColumns);
}

void Analyser::reserve(std::size_t frames) {
  const std::size_t most =
      options_.window_frames == 0 ? options_.max_frames : options_.window_frames + kMostWaiting;
  speech_.frames.reserve(std::min(frames, most) * speech_.frames.cols());
  speech_.verdicts.reserve(std::min(frames, most));
}

void Analyser::feed(const AudioView& audio) {
  const auto second = static_cast<std::size_t>(audio.rate);
  for (std::size_t fed = 0; fed < audio.frames && !done_; fed += second) {
    current_ = false;
    extractor_.feed(audio.slice(fed, second), waiting_);
    if (waiting_.rows() > detected_) settle();
  }
}

void Analyser::settle() {
  const std::size_t features = speech_.frames.cols();
  detector_.add(waiting_.view()
                    .middle_rows(detected_, waiting_.rows() - detected_)
                    .middle_cols(features, kActivityColumns));
  verdicts_.clear();
  detector_.take_settled(verdicts_);
  keep();
  waiting_.drop_front(verdicts_.size());
  detected_ = waiting_.rows();
  settled_ = speech_.frames.rows();
  done_ = options_.window_frames == 0 && settled_ == options_.max_frames;
}

// Replaces the unsettled frames of speech_ with those of waiting_ that verdicts_ lets through.
void Analyser::keep() {
  const std::size_t features = speech_.frames.cols();
  speech_.frames.resize(settled_, features);
  speech_.verdicts.resize(settled_);
  if (verdicts_.empty()) return;
  const bool sliding = options_.window_frames != 0;
  const std::uint64_t now = verdicts_.front().index + waiting_.rows();
  const auto expired = [&](const FrameVerdict& verdict) {
    return sliding && verdict.index + options_.window_frames < now;
  };
  const auto fresh = std::find_if_not(speech_.verdicts.begin(), speech_.verdicts.end(), expired);
  speech_.frames.drop_front(fresh - speech_.verdicts.begin());
  speech_.verdicts.erase(speech_.verdicts.begin(), fresh);
  settled_ = speech_.frames.rows();

  for (std::size_t t = 0; t < verdicts_.size(); ++t) {
    if (!sliding && speech_.frames.rows() == options_.max_frames) break;
    if (expired(verdicts_[t]) || (options_.remove_pauses && !verdicts_[t].speech)) continue;
    speech_.frames.append({waiting_[t], 1, features, features});
    speech_.verdicts.push_back(verdicts_[t]);
  }
}

const Speech& Analyser::speech() {
  if (current_ || done_) return speech_;
  extractor_.flush(waiting_);
  settle();
  verdicts_.clear();
  if (!done_) detector_.judge_rest(verdicts_);
  keep();
  current_ = true;
  return speech_;
}

void Analyser::finish() {
  if (done_) return;
  extractor_.finish(waiting_);
  current_ = false;
  speech();
  settled_ = speech_.frames.rows();
  done_ = true;
}

void Analyser::reset() {
  extractor_.finish(waiting_);
  detector_.reset();
  waiting_.resize(0, waiting_.cols());
  speech_.frames.resize(0, speech_.frames.cols());
  speech_.verdicts.clear();
  detected_ = settled_ = 0;
  current_ = done_ = false;
}

}  // namespace sayso
