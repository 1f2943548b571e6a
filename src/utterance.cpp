#include "pieces.hpp"
#include "utterance_state.hpp"

namespace sayso {
namespace {

// Successive looks hear mostly the same speech, so all of them together accept only a few times as
// many impostors as one does. docs/accuracy.md has the measured rates.
constexpr double kEarlyLookShare = 1.0 / 8;
// A minute holds more distinct short windows than long ones.
double window_share(double window_seconds) { return std::min(window_seconds / 80, 1.0 / 4); }

AnalyserOptions analyser_options(const ModelData& model, const UtteranceOptions& options) {
  require(options.deadline_seconds >= 0 && options.deadline_seconds <= 1e9,
          "the deadline must be zero or a positive number of seconds");
  require(
      options.window_seconds == 0 || (options.window_seconds >= 2 && options.window_seconds <= 60),
      "the window must be zero, or from 2 to 60 seconds");
  AnalyserOptions result = model.analyser_options(model.recipe.decision.max_test_seconds);
  result.window_frames = model.frames(options.window_seconds);
  return result;
}

}  // namespace

Utterance::State::State(Model of, const UtteranceOptions& limits)
    : model(std::move(of)),
      options(limits),
      analyser(model.data().routine, analyser_options(model.data(), limits)),
      test(model.data()) {}

Test& Utterance::State::look() {
  const Speech& speech = analyser.speech();
  const bool sliding = options.window_seconds > 0;
  std::size_t count = speech.frames.rows();
  // Early looks fall at fixed amounts of speech, so asking more often earns no more of them.
  if (!analyser.done() && !sliding &&
      count >= model.data().frames(model.data().recipe.decision.min_test_seconds)) {
    const Recipe::DecisionSettings& decision = model.data().recipe.decision;
    count -= (count - model.data().frames(decision.min_test_seconds)) %
             model.data().frames(decision.look_every_seconds);
  }
  const std::tuple key(count, sliding ? audio_seconds : 0, analyser.done());
  // A test that was short of speech has no probes to reuse, and the verdicts may have changed.
  if (looked_at != key || lack_of_speech(test))
    test.look_at(speech, count, analyser.settled_frames());
  looked_at = key;
  test.open = !analyser.done() && (!sliding || audio_seconds < options.window_seconds);
  return test;
}

double Utterance::State::rate_per_look(double rate) const {
  if (options.window_seconds > 0) return rate * window_share(options.window_seconds);
  return analyser.done() ? rate : rate * kEarlyLookShare;
}

Result Utterance::State::settle(Result result) const {
  result.final = analyser.done();
  if (test.open && result.decision == Decision::reject && result.score > kEarlyReject) {
    result.decision = Decision::insufficient;
    result.reason = Reason::undecided;
  }
  return result;
}

Utterance::Utterance(const Model& model, const UtteranceOptions& options)
    : state_(std::make_unique<State>(model, options)) {
  state_->analyser.reserve(kAnySize);
}

Utterance::Utterance(const Model& model, const AudioView& audio)
    : state_(std::make_unique<State>(model, UtteranceOptions())) {
  state_->analyser.reserve(model.data().frames(static_cast<double>(audio.frames % (1ULL << 32)) /
                                               std::max(audio.rate, kMinRate)));
  feed(audio);
  finish();
}

Utterance::Utterance(Utterance&& other) noexcept = default;
Utterance& Utterance::operator=(Utterance&& other) noexcept = default;
Utterance::~Utterance() = default;

void Utterance::feed(const AudioView& audio) {
  validate(audio);
  if (finished()) return;
  const double deadline = state_->options.deadline_seconds;
  // Rounding to a sample makes the cut independent of how the chunks' lengths were summed.
  const double left = std::round((deadline - state_->audio_seconds) * audio.rate);
  const bool due = deadline > 0 && left <= static_cast<double>(audio.frames);
  state_->analyser.feed(due ? audio.slice(0, static_cast<std::size_t>(std::max(left, 0.0)))
                            : audio);
  state_->audio_seconds += static_cast<double>(audio.frames) / audio.rate;
  if (due) finish();
}

void Utterance::finish() { state_->analyser.finish(); }

void Utterance::reset() {
  state_->looked_at.reset();
  state_->test.reset();
  state_->analyser.reset();
  state_->audio_seconds = 0;
}

bool Utterance::finished() const { return state_->analyser.done(); }
const Model& Utterance::model() const { return state_->model; }

Result Utterance::verify(const Voiceprint& voiceprint, const VerifyOptions& options) {
  validate_rate(options.false_accept_rate);
  const std::size_t method = model().data().recipe.method_index(options.method);
  const Voiceprint own = voiceprint.under(model());
  Test& test = state_->look();
  const std::optional<Result> lack = lack_of_speech(test);
  return state_->settle(lack ? *lack
                             : decide(own.data().profile, test, method,
                                      state_->rate_per_look(options.false_accept_rate)));
}

float Utterance::scorer_score(const Voiceprint& voiceprint, const std::string& scorer) {
  const std::vector<std::string> names = model().scorers();
  const std::size_t index = std::find(names.begin(), names.end(), scorer) - names.begin();
  if (index == names.size())
    throw Error(Status::unknown_name, "the Model has no scorer \"" + scorer + "\"");
  const Voiceprint own = voiceprint.under(model());
  Test& test = state_->look();
  if (lack_of_speech(test)) return Result().raw_score;
  const Band band = own.data().profile.band_for(test.band);
  return -test.probe(band, index).distance(*own.data().profile.bands[band].clients[index]);
}

Result Utterance::compare(Utterance& other, const VerifyOptions& options) {
  validate_rate(options.false_accept_rate);
  require_model(model(), other.model().fingerprint(), "other utterance");
  const std::size_t method = model().data().recipe.method_index(options.method);
  finish();
  other.finish();
  const bool longer = state_->look().seconds >= other.state_->look().seconds;
  State& enrolled = longer ? *state_ : *other.state_;
  State& tested = longer ? *other.state_ : *state_;
  if (const std::optional<Result> lack = lack_of_speech(tested.test)) return tested.settle(*lack);
  if (!hears_speech(enrolled.test, enrolled.test.band, method)) return tested.settle({});
  const ModelData& data = tested.model.data();
  const std::vector<Piece> pieces = make_pieces(data, enrolled.analyser.speech());
  return tested.settle(decide(make_profile(data, make_record(data, all_of(pieces))), tested.test,
                              method, options.false_accept_rate));
}

Result compare(const AudioView& a, const AudioView& b, const VerifyOptions& options,
               const Model& model) {
  Utterance second(model, b);
  return Utterance(model, a).compare(second, options);
}

Result verify(const Voiceprint& voiceprint, const AudioView& audio, const VerifyOptions& options) {
  return Utterance(voiceprint.model(), audio).verify(voiceprint, options);
}

}  // namespace sayso
