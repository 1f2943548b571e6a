#include "boundary.hpp"
#include "sayso/audio/converter.hpp"
#include "sayso/training/train.hpp"

using namespace sayso;
using namespace sayso::capi;

namespace {

std::vector<Recording> to_recordings(const sayso_recording* const* recordings, size_t count) {
  std::vector<Recording> result;
  for (size_t i = 0; i < count; ++i) {
    const sayso_recording& r = read(SAYSO_GIVEN(recordings)[i], "recording");
    result.push_back({given(r.speaker, "speaker"), or_empty(r.session), or_empty(r.source),
                      [view = to_view(r.audio)] { return to_mono(view, view.rate); }});
  }
  return result;
}

TrainingOptions to_training(const sayso_training_options* options) {
  TrainingOptions result;
  if (options == nullptr) return result;
  const sayso_training_options& o = read(options, "options");
  if (o.recipe != nullptr) result.recipe = o.recipe;
  require(o.network_size <= kMaxNetworkBytes, "a network has at most 512 MiB",
          Status::limit_exceeded);
  if (o.network_size > 0) {
    const auto* bytes = static_cast<const std::uint8_t*>(given(o.network, "network"));
    result.network.assign(bytes, bytes + o.network_size);
  }
  for (size_t i = 0; i < o.noise_count; ++i) {
    const AudioView view = to_view(given(o.noise, "noise")[i]);
    result.noise.push_back(to_mono(view, view.rate));
  }
  result.threads = o.threads;
  if (o.progress != nullptr) {
    result.progress = [o](const char* stage, size_t done, size_t total) {
      o.progress(o.context, stage, done, total);
    };
  }
  return result;
}

}  // namespace

sayso_status sayso_model_train(const sayso_recording* const* recordings, size_t count,
                               const sayso_training_options* options, sayso_model** model) {
  return create(model,
                [&] { return train(to_recordings(recordings, count), to_training(options)); });
}

sayso_status sayso_model_adapt(const sayso_model* base, const sayso_recording* const* recordings,
                               size_t count, const sayso_training_options* options,
                               sayso_model** model) {
  return create(model, [&] {
    return adapt(SAYSO_VALUE(base), to_recordings(recordings, count), to_training(options));
  });
}
