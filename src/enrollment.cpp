#include "sayso/enrollment.hpp"

#include "clip_quality.hpp"
#include "storage/names.hpp"

namespace sayso {
namespace {

constexpr double kUpdateRate = 5e-4;
constexpr float kLeastPartRatio = -2;  // A log-likelihood ratio, for each piece of an update.
constexpr float kMostUpdateShare = 0.5F;

std::string tenths(double seconds) {
  const auto count = static_cast<long>(seconds * 10 + 1e-3);
  return std::to_string(count / 10) + "." + std::to_string(count % 10);
}

void add_update(const Scorers& scorers, const BandRecord& update, BandRecord& stored) {
  if (stored.seconds == 0 || update.seconds == 0) return;
  const float weight = std::min(1.0F, kMostUpdateShare * stored.seconds / update.seconds);
  const float total = stored.added_seconds + weight * update.seconds;
  const float fade = std::min(1.0F, stored.seconds / total);
  const bool first = stored.added.empty();
  stored.added.resize(scorers.size());
  for (std::size_t s = 0; s < scorers.size(); ++s) {
    const Matrix& fresh = update.original[s].statistics;
    stored.added[s] = scorers[s]->combine(first ? fresh : stored.added[s], first ? 0 : fade, fresh,
                                          fade * weight);
  }
  stored.added_seconds = fade * total;
}

}  // namespace

struct Enrollment::State {
  State(Model of, EnrollmentOptions chosen)
      : model(std::move(of)),
        options(std::move(chosen)),
        analyser(model.data().routine,
                 model.data().analyser_options(limits().max_enrollment_seconds)) {}

  const Recipe::DecisionSettings& limits() const { return model.data().recipe.decision; }
  void take(const Speech& speech);
  Record record() const;

  Model model;
  EnrollmentOptions options;
  Analyser analyser;
  ClippingMeter clipping;
  bool clip_open = false;
  std::optional<Record> updating;
  Profile original;  // Of `updating`, without its updates.

  std::vector<Piece> pieces;
  Speech short_clips;  // Joined until they make a block, since a word's own mean says little.
  Buffer<float> heard;
  std::size_t frames = 0, speech_frames = 0;
};

void Enrollment::State::take(const Speech& speech) {
  const ModelData& data = model.data();
  const std::size_t room = data.frames(limits().max_enrollment_seconds) - frames;
  if (speech.frames.rows() > room) {
    if (room < data.block_frames()) return;
    return take({Matrix(speech.frames.view().middle_rows(0, room)),
                 {speech.verdicts.data(), speech.verdicts.data() + room}});
  }
  const std::size_t spoken = speech.speech_frames(0, speech.verdicts.size());
  require(spoken >= data.frames(0.1), "there is no speech in the audio", Status::no_speech);
  Buffer<float> changes = level_changes(speech);
  std::vector<Piece> fresh = make_pieces(data, speech);
  PiecesTest test(data, all_of(fresh));
  if (options.check_quality) {
    clipping.check(data.seconds(spoken));
    check_noise(speech);
    require(lack_of_speech(test) || hears_speech(test, test.band, data.recipe.default_method),
            "the sound in the audio is not speech", Status::no_speech);
    check_novelty(changes, heard);
    check_one_speaker(data, all_of(fresh), all_of(pieces));
  }
  if (updating) {
    require(!lack_of_speech(test), "there is too little speech to tell whose it is",
            Status::too_little_speech);
    require(decide(original, test, data.recipe.default_method, kUpdateRate).accepted(),
            "the audio is not surely enough the voiceprint's owner to update it",
            Status::update_refused);
    for (const Piece& piece : fresh) {
      PiecesTest part(data, {&piece});
      require(lack_of_speech(part) ||
                  decide(original, part, data.recipe.default_method, kUpdateRate).score >
                      kLeastPartRatio,
              "part of the audio is not the voiceprint's owner", Status::update_refused);
    }
  }
  Speech joined = short_clips;
  if (speech.frames.rows() < data.frames(data.recipe.speech.min_piece_seconds)) {
    joined.append(speech);
    const bool full = joined.frames.rows() >= data.block_frames() * 3 / 4;
    fresh = full ? make_pieces(data, joined) : std::vector<Piece>();
    if (full) joined = {};
  }
  // Nothing after these two can fail, so the clip is taken whole or not at all.
  pieces.reserve(pieces.size() + fresh.size());
  heard.insert(heard.end(), changes.begin(), changes.end());
  std::move(fresh.begin(), fresh.end(), std::back_inserter(pieces));
  short_clips = std::move(joined);
  frames += speech.frames.rows();
  speech_frames += spoken;
}

Record Enrollment::State::record() const {
  const std::vector<Piece> last =
      short_clips.frames.empty() ? std::vector<Piece>() : make_pieces(model.data(), short_clips);
  Pieces all = all_of(pieces);
  for (const Piece& piece : last) all.push_back(&piece);
  Record result = make_record(model.data(), all);
  result.identity = options.identity;
  return result;
}

Enrollment::Enrollment(const Model& model, const EnrollmentOptions& options)
    : state_(std::make_unique<State>(model, options)) {
  if (!options.identity.empty()) validate_name(options.identity);
}

Enrollment::Enrollment(const Voiceprint& voiceprint) : Enrollment(voiceprint.model()) {
  Record record = state_->updating.emplace(record_of(voiceprint));
  for (BandRecord& band : record.bands) {
    band.added_seconds = 0;
    band.added.clear();
  }
  state_->original = make_profile(state_->model.data(), record);
}

Enrollment::Enrollment(Enrollment&& other) noexcept = default;
Enrollment& Enrollment::operator=(Enrollment&& other) noexcept = default;
Enrollment::~Enrollment() = default;

Progress Enrollment::add(const AudioView& clip) {
  feed(clip);
  return end_clip();
}

void Enrollment::feed(const AudioView& chunk) {
  validate(chunk);
  state_->clip_open = state_->clip_open || chunk.frames > 0;
  const auto second = static_cast<std::size_t>(chunk.rate);
  try {
    for (std::size_t fed = 0; fed < chunk.frames && !state_->analyser.done(); fed += second) {
      state_->analyser.feed(chunk.slice(fed, second));
      if (state_->options.check_quality) state_->clipping.add(chunk.slice(fed, second));
    }
  } catch (...) {
    discard_clip();
    throw;
  }
}

Progress Enrollment::end_clip() {
  try {
    state_->analyser.finish();
    state_->take(state_->analyser.speech());
  } catch (...) {
    discard_clip();
    throw;
  }
  discard_clip();
  return progress();
}

void Enrollment::discard_clip() {
  state_->analyser.reset();
  state_->clipping = {};
  state_->clip_open = false;
}

Progress Enrollment::progress() const {
  const Recipe::DecisionSettings& limits = state_->limits();
  const float seconds = state_->model.data().seconds(state_->speech_frames);
  const double good = std::max(limits.good_enrollment_seconds, limits.min_enrollment_seconds);
  return {seconds, static_cast<int>(std::min(100.0, 100 * seconds / good)),
          state_->updating ? seconds > 0
                           : seconds >= static_cast<float>(limits.min_enrollment_seconds)};
}

Voiceprint Enrollment::finish() const {
  require(!state_->clip_open, "a clip has been fed and not ended: end it or discard it first");
  const Progress so_far = progress();
  require(so_far.speech_seconds > 0, "no speech has been enrolled", Status::no_speech);
  if (!so_far.ready) {
    throw Error(Status::too_little_speech, "there is " + tenths(so_far.speech_seconds) +
                                               " s of speech, and a voiceprint needs " +
                                               tenths(state_->limits().min_enrollment_seconds) +
                                               " s");
  }
  const Record fresh = state_->record();
  if (!state_->updating) return seal_voiceprint(state_->model, fresh);
  Record updated = *state_->updating;
  for (std::size_t band = 0; band < state_->model.data().recipe.bands(); ++band) {
    add_update(state_->model.data().scorers[band], fresh.bands[band], updated.bands[band]);
  }
  return seal_voiceprint(state_->model, updated);
}

Voiceprint enroll(const std::vector<AudioView>& clips, const Model& model) {
  Enrollment enrollment(model);
  for (std::size_t i = 0; i < clips.size(); ++i) {
    try {
      enrollment.add(clips[i]);
    } catch (const Error& error) {
      throw Error(error.status(), "clip " + std::to_string(i + 1) + ": " + error.what());
    }
  }
  return enrollment.finish();
}

}  // namespace sayso
