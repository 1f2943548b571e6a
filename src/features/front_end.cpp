#include "sayso/features/front_end.hpp"

#include "features/frame_plan.hpp"

namespace sayso {
namespace {

// Long enough to fill the lanes of the kernels, and short enough to stay in the cache.
constexpr int kBatchesPerSecond = 3;
constexpr std::size_t kBatchFrames = 16;

}  // namespace

struct FrameRoutine::Tables {
  FrontEnd framing;
  std::vector<kernels::FramePlan> plans;
  std::size_t columns = 0;

  std::size_t length() const { return plans[0].window.size(); }
  std::size_t shift() const { return plans[0].shift; }
  std::size_t padding() const { return framing.centred ? length() / 2 : 0; }
  std::size_t frames_in(std::size_t samples) const {
    return samples < length() ? 0 : (samples - length()) / shift() + 1;
  }
};

FrameRoutine::FrameRoutine(const std::vector<FrontEnd>& front_ends, bool activity) {
  require(!front_ends.empty(), "there must be a front end");
  auto tables = std::make_shared<Tables>();
  tables->framing = front_ends[0];
  for (const FrontEnd& front_end : front_ends) {
    const auto& plan =
        tables->plans.emplace_back(make_frame_plan(front_end, activity && tables->plans.empty()));
    require(front_end.rate_hz == tables->framing.rate_hz && plan.shift == tables->shift() &&
                plan.window.size() == tables->length(),
            "front ends that are used together need the same rate, frame length and shift");
    tables->columns += plan.columns();
  }
  tables_ = std::move(tables);
}

const FrontEnd& FrameRoutine::framing() const { return tables_->framing; }
std::size_t FrameRoutine::columns() const { return tables_->columns; }
double FrameRoutine::frame_rate() const {
  return framing().rate_hz / static_cast<double>(tables_->shift());
}

FrameExtractor::FrameExtractor(FrameRoutine routine)
    : routine_(std::move(routine)),
      converter_(routine_.framing().rate_hz, routine_.framing().low_pass_hz),
      samples_(routine_.tables_->padding()) {}

void FrameExtractor::feed(const AudioView& audio, Matrix& rows) {
  const auto batch = static_cast<std::size_t>(audio.rate / kBatchesPerSecond);
  for (std::size_t done = 0; done < audio.frames; done += batch) {
    converter_.push(audio.slice(done, batch));
    if (converter_.waiting_seconds() * kBatchesPerSecond < 0.9) continue;
    converter_.pull(samples_);
    const std::size_t ready = routine_.tables_->frames_in(samples_.size());
    compute(ready - ready % kBatchFrames, rows);
  }
}

void FrameExtractor::flush(Matrix& rows) {
  converter_.pull(samples_);
  compute(routine_.tables_->frames_in(samples_.size()), rows);
}

void FrameExtractor::finish(Matrix& rows) {
  converter_.finish(samples_);
  samples_.resize(samples_.size() + routine_.tables_->padding());
  flush(rows);
  samples_.assign(routine_.tables_->padding(), 0);
}

void FrameExtractor::compute(std::size_t count, Matrix& rows) {
  const FrameRoutine::Tables& tables = *routine_.tables_;
  const std::size_t first = rows.rows();
  rows.resize(first + count, tables.columns);
  if (count == 0) return;
  float* features = rows[first];
  float* activity = features + tables.columns - tables.plans[0].activity_bins.size();
  for (const kernels::FramePlan& plan : tables.plans) {
    kernels::compute_frames(plan, samples_.data(), count, {features, activity, tables.columns},
                            workspace_);
    features += plan.feature_count();
  }
  samples_.erase(samples_.begin(),
                 samples_.begin() + static_cast<std::ptrdiff_t>(count * tables.shift()));
}

Matrix extract_features(const FrameRoutine& routine, const AudioView& audio) {
  validate(audio);
  const double frames = static_cast<double>(audio.frames) / audio.rate * routine.frame_rate() + 2;
  Matrix rows;
  rows.reserve(static_cast<std::size_t>(frames) * routine.columns());
  FrameExtractor extractor(routine);
  extractor.feed(audio, rows);
  extractor.finish(rows);
  return rows;
}

}  // namespace sayso
