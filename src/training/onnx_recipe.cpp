#include "training/onnx_recipe.hpp"

#include <cmath>

#include "json.hpp"
#include "scorers/input.hpp"
#include "scorers/onnx.hpp"

namespace sayso {
namespace {

[[noreturn]] void refuse(const std::string& message) {
  throw Error(Status::invalid_network, message);
}

std::string_view text_of(const Bytes& file) {
  return {reinterpret_cast<const char*>(file.data()), file.size()};
}

// The keys of the metadata are those that sherpa-onnx's exports have.
std::string family_of(const OnnxSession& session, const std::string& named) {
  const std::string stated = session.metadata("framework");
  const bool known = stated == "wespeaker" || stated == "3d-speaker" || stated == "nemo";
  if (!known && named.empty()) {
    refuse(
        "the network's metadata does not say which front end it needs: name its preset (wespeaker, "
        "3d-speaker or nemo) with --preset, or as the \"preset\" of the recipe's front end");
  }
  if (known && !named.empty() && named != stated)
    refuse("the preset is " + named + ", but the network's metadata says " + stated);
  const std::string family = known ? stated : named;
  if (has_nemo_inputs(session) != (family == "nemo")) {
    refuse("a " + family + " network has " + (family == "nemo" ? "two inputs" : "one input") +
           ", and this one has " + std::to_string(session.inputs().size()));
  }
  return family;
}

void check_framing(const OnnxSession& session, const FrontEnd& front_end) {
  const auto check = [&](const char* key, const char* setting, double value) {
    const std::string stated = session.metadata(key), own = std::to_string(std::lround(value));
    if (stated.empty() || stated == own) return;
    refuse("the network's metadata has " + std::string(key) + " " + stated +
           ", but the front end's " + setting + " is " + own);
  };
  check("sample_rate", "rate_hz", front_end.rate_hz);
  check("feat_dim", "bands", front_end.bands);
  check("window_size_ms", "frame_length_ms", front_end.frame_length_ms);
  check("window_stride_ms", "frame_shift_ms", front_end.frame_shift_ms);
}

}  // namespace

std::string fit_recipe_to_onnx(const std::string& recipe_text, const Bytes& network) {
  const Recipe recipe = parse_recipe(recipe_text);
  Json json = parse_json(recipe_text, Status::invalid_recipe);
  for (const ScorerSettings& settings : recipe.scorers[kWide]) {
    if (settings.type != "onnx") continue;
    require(!network.empty(),
            "the recipe has an \"onnx\" scorer, so it needs a pretrained network's ONNX file");
    const OnnxSession session(text_of(network));
    Json& scorer = json["scorers"][settings.name];
    Json& front_ends = json["front_ends"];
    const auto front_end = front_ends.find(scorer.value("front_end", front_ends.begin().key()));
    const std::string family = family_of(session, front_end->value("preset", ""));
    (*front_end)["preset"] = family;
    scorer.emplace("normalise", family == "nemo" ? "mean-and-variance" : "mean");
    const auto index = static_cast<std::size_t>(std::distance(front_ends.begin(), front_end));
    check_framing(session, parse_recipe(json.dump()).front_ends[index]);
  }
  return json.dump();
}

void add_onnx_network(const Recipe& recipe, const Bytes& network, Tensors& tensors) {
  for (const ScorerSettings& settings : recipe.scorers[kWide]) {
    if (settings.type == "onnx")
      put_onnx(text_of(network), InputTransform(settings.input).columns(), tensors);
  }
}

}  // namespace sayso
