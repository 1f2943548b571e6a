#include "recipe.hpp"

#include "models/built_in.hpp"
#include "recipe_section.hpp"

namespace sayso {
namespace {

using Names = std::vector<std::string>;

Names keys_of(const Section& section, std::size_t most) {
  Names names;
  for (const auto& item : section.json().items()) {
    const std::string& name = names.emplace_back(item.key());
    if (name.empty() || name.size() > 64 ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
      section.fail(name, "is not a name: use up to 64 lower-case letters, digits, - and _");
    }
  }
  if (names.empty() || names.size() > most)
    section.fail("", "must name 1 to " + std::to_string(most));
  return names;
}

FrontEnd read_front_end(Section section) {
  const Names presets = {"wespeaker", "3d-speaker", "nemo"};
  std::size_t preset = presets.size();
  section.choose("preset", preset, presets);
  FrontEnd f = preset < presets.size() ? front_end_preset(presets[preset]) : FrontEnd();
  section.choose("kind", f.kind, {"filter-bank", "mel-cepstra", "lpc-cepstra"});
  section.read("rate_hz", f.rate_hz);
  if (section.has("rate_hz")) f.high_hz = 0.475 * f.rate_hz;
  section.read("low_pass_hz", f.low_pass_hz);
  section.read("frame_length_ms", f.frame_length_ms);
  section.read("frame_shift_ms", f.frame_shift_ms);
  section.choose("window", f.window, {"hamming", "hann", "povey", "bartlett"});
  section.read("remove_dc", f.remove_dc);
  section.read("pre_emphasis", f.pre_emphasis);
  section.read("bands", f.bands);
  section.read("low_hz", f.low_hz);
  section.read("high_hz", f.high_hz);
  section.choose("mel_scale", f.mel_scale, {"kaldi", "slaney"});
  section.read("coefficients", f.coefficients);
  section.read("first_coefficient", f.first_coefficient);
  section.finish();
  try {
    FrameRoutine({f});
  } catch (const Error& error) {
    section.fail("", std::string("is wrong: ") + error.what());
  }
  return f;
}

void read_input(Section& section, const Recipe& recipe, const Names& front_ends, Band band,
                InputSettings& input) {
  std::size_t index = 0;
  section.choose("front_end", index, front_ends);
  for (std::size_t i = 0; i < index; ++i) input.first_column += recipe.front_ends[i].columns();
  const FrontEnd& front_end = recipe.front_ends[index];
  const bool bands = front_end.kind == FeatureKind::filter_bank;
  if (!bands && (band == kNarrow || section.has("cepstra"))) {
    section.fail("front_end", "must be a filter bank, for \"cepstra\" and for the telephone band");
  }
  input.columns = front_end.columns();
  input.heard_columns = band == kNarrow ? telephone_bands(front_end) : input.columns;
  if (band == kNarrow && input.heard_columns < 2)
    section.fail("front_end", "has no telephone band");
  section.choose("normalise", input.normalise, {"none", "mean", "mean-and-variance"});
  section.read("cepstra", input.cepstra, 0, static_cast<double>(input.heard_columns - 1));
  section.choose("slopes", input.slopes, {"none", "append", "only"});
}

ScorerSettings read_scorer(Section section, const Recipe& recipe, const Names& front_ends,
                           Band band) {
  ScorerSettings s;
  const Names types = scorer_types();
  std::size_t type = 0;
  section.choose("type", type, types);
  s.type = types[type];
  read_input(section, recipe, front_ends, band, s.input);
  section.choose("metric", s.metric, {"de", "dw", "dm", "hellinger", "cosine"});
  section.choose("frame_distance", s.frame_distance, {"squared", "root"});
  section.read("codewords", s.codewords, 1, 4096);
  section.read("relevance", s.relevance, 0.01, 1000);
  section.read("shrinkage", s.shrinkage, 0, 1);
  section.read("nuisance_directions", s.nuisance_directions, 0, 256);
  section.read("centre", s.centre);
  section.read("speech_mark", s.speech_mark);
  section.read("level_sources", s.level_sources);
  section.read("max_consistency", s.max_consistency, 0.01, 1);
  Section cohort = section.section("cohort");
  cohort.read("members", s.cohort_members, 3, 10000);
  cohort.read("seconds", s.cohort_seconds, 1, 600);
  cohort.read("size", s.cohort_size, 1, 1000);
  cohort.read("adaptive_top", s.adaptive_top, 2, 10000);
  cohort.finish();
  section.section("telephone");
  section.finish();
  if (!section.has("type")) section.fail("type", "is missing");
  if (s.type == "vq" && s.metric != MetricKind::euclidean && s.metric != MetricKind::weighted) {
    section.fail("metric", "can be de or dw for a vq scorer");
  }
  if (s.metric == MetricKind::hellinger && s.type != "conformity") {
    section.fail("metric", "can be hellinger only for a conformity scorer");
  }
  if (s.max_consistency < 1 && s.metric != MetricKind::cosine)
    section.fail("max_consistency", "needs the cosine metric");
  if (s.speech_mark && s.type != "network") section.fail("speech_mark", "needs a network scorer");
  return s;
}

Method read_method(Section section, const Names& scorers, const std::vector<Method>& earlier) {
  Method method;
  Section terms = section.section("terms");
  for (const std::string& name : keys_of(terms, kMaxTerms)) {
    Term& term = method.terms.emplace_back();
    term.scorer = std::find(scorers.begin(), scorers.end(), name) - scorers.begin();
    if (term.scorer == scorers.size()) terms.fail(name, "is not one of the scorers");
    terms.choose(name, term.normalisation,
                 {"none", "cohort-mean", "cohort-min", "adaptive", "adaptive-test"});
  }
  section.choose("fusion", method.fusion, {"equal-variance", "logistic"});
  Section gate = section.section("gate");
  if (section.has("gate")) {
    Gate& g = method.gate.emplace(Gate{method.terms[0].scorer});
    gate.choose("scorer", g.scorer, scorers);
    gate.choose("smax", g.cross_validated, {"published", "cross-validated"});
    gate.read("k", g.k, 0.1, 1000);
    gate.read("genuine_loss", g.genuine_loss, 0, 0.5);
    gate.finish();
  }
  Section prefilter = section.section("prefilter");
  if (section.has("prefilter")) {
    Names plain;
    for (const Method& other : earlier) plain.push_back(other.prefilter ? "" : other.name);
    Prefilter& p = method.prefilter.emplace(Prefilter{earlier.size()});
    prefilter.choose("method", p.method, plain);
    prefilter.read("genuine_loss", p.genuine_loss, 0, 0.5);
    prefilter.finish();
    if (p.method == earlier.size() || earlier[p.method].prefilter) {
      prefilter.fail("method", "must name an earlier method that has no prefilter");
    }
  }
  section.finish();
  return method;
}

// "b+a" for "a+b"; empty for any other name.
std::string swapped_pair(std::string_view name) {
  const std::size_t plus = name.find('+');
  if (plus == std::string_view::npos) return "";
  return std::string(name.substr(plus + 1)) + "+" + std::string(name.substr(0, plus));
}

void read_methods(Section& top, const Names& scorers, Recipe& recipe) {
  std::vector<Method>& methods = recipe.methods;
  Section section = top.section("methods");
  for (const std::string& name : top.has("methods") ? keys_of(section, 64) : scorers) {
    Method method;
    if (top.has("methods")) {
      method = read_method(section.section(name), scorers, methods);
    } else {
      method.terms = {{methods.size()}};
    }
    method.name = name;
    methods.push_back(std::move(method));
  }
  bool pairs = false;
  top.read("pairs", pairs);
  const auto single = [](const Method& m) {
    return m.terms.size() == 1 && !m.gate && !m.prefilter;
  };
  for (std::size_t a = 0, count = methods.size(); pairs && a < count; ++a) {
    for (std::size_t b = a + 1; b < count; ++b) {
      if (!single(methods[a]) || !single(methods[b])) continue;
      Method pair;
      pair.name = methods[a].name + "+" + methods[b].name;
      pair.terms = {methods[a].terms[0], methods[b].terms[0]};
      methods.push_back(std::move(pair));
    }
  }
  Names names;
  for (const Method& method : methods) names.push_back(method.name);
  recipe.default_method =
      (std::find(names.begin(), names.end(), "default") - names.begin()) % names.size();
  std::string wanted;
  top.read("default_method", wanted);
  std::replace(names.begin(), names.end(), swapped_pair(wanted), wanted);
  top.choose("default_method", recipe.default_method, names);
}

void mark_uses(const Method& method, std::vector<ScorerSettings>& scorers) {
  for (const Term& term : method.terms) {
    ScorerSettings::Uses& uses = scorers[term.scorer].uses;
    if (term.normalisation == Normalisation::adaptive) {
      uses.adaptive = true;
    } else if (term.normalisation == Normalisation::adaptive_test) {
      uses.adaptive_test = true;
    } else if (term.normalisation != Normalisation::none) {
      uses.cohort = true;
    }
  }
  if (!method.gate) return;
  ScorerSettings::Uses& uses = scorers[method.gate->scorer].uses;
  (method.gate->cross_validated ? uses.cross_validated_gate : uses.published_gate) = true;
}

void read_settings(Section& top, Recipe& recipe) {
  Section speech = top.section("speech");
  speech.read("remove_pauses", recipe.speech.remove_pauses);
  speech.read("block_seconds", recipe.speech.block_seconds, 0.5, 20);
  speech.read("min_piece_seconds", recipe.speech.min_piece_seconds, 0, recipe.speech.block_seconds);
  speech.read("telephone", recipe.speech.telephone);
  speech.finish();
  Section decision = top.section("decision");
  Recipe::DecisionSettings& d = recipe.decision;
  decision.read("min_test_seconds", d.min_test_seconds, 0.1, 20);
  decision.read("max_test_seconds", d.max_test_seconds, 20, 600);
  decision.read("look_every_seconds", d.look_every_seconds, 0.1, 10);
  decision.read("min_enrollment_seconds", d.min_enrollment_seconds, 0.5, 120);
  decision.read("good_enrollment_seconds", d.good_enrollment_seconds, 1, 120);
  decision.read("max_enrollment_seconds", d.max_enrollment_seconds, 120, 1200);
  decision.finish();
  Section training = top.section("training");
  training.read("seed", recipe.training.seed, 0, 4e9);
  training.read("augmented_copies", recipe.training.augmented_copies, 0, 8);
  training.read("session_seconds", recipe.training.session_seconds, 2, 600);
  training.read("calibration_speakers", recipe.training.calibration_speakers, 8, 5000);
  training.read("ratio_by_duration", recipe.training.ratio_by_duration);
  training.finish();
}

std::string fingerprint_text(const Json& json, const std::vector<ScorerSettings>& scorers) {
  Json parts = Json::array({json["front_ends"], json.value("speech", Json())});
  for (const ScorerSettings& scorer : scorers) {
    Json settings = json["scorers"][scorer.name];
    settings.erase("cohort");
    if (settings.contains("telephone")) settings["telephone"].erase("cohort");
    parts.push_back(Json::array(
        {scorer.name, settings, scorer.uses.published_gate, scorer.uses.cross_validated_gate}));
  }
  return parts.dump();
}

Json recipe_json(std::string_view name_or_json) {
  const bool is_name = name_or_json.size() < 64 && name_or_json.find('{') == std::string_view::npos;
  const std::string name(is_name ? name_or_json : "");
  const std::string_view text = is_name ? built_in_file(name + ".json") : name_or_json;
  if (text.empty()) {
    throw Error(Status::invalid_recipe,
                "there is no recipe \"" + name +
                    "\"; the built-in ones are default, neural, hybrid-vq and conformity");
  }
  require(text.size() <= 1 << 16, "a recipe has at most 64 KiB", Status::limit_exceeded);
  Json json = parse_json(text, Status::invalid_recipe);
  Section top(json, "");
  std::string base;
  top.read("extends", base);
  if (!top.has("extends")) return json;
  if (base.find('{') != std::string::npos) top.fail("extends", "must name a built-in recipe");
  json.erase("extends");
  Json merged = recipe_json(base);
  merged.merge_patch(json);
  return merged;
}

}  // namespace

std::size_t Recipe::method_index(std::string_view name) const {
  if (name.empty() || name == "default") return default_method;
  const std::string swapped = swapped_pair(name);
  for (std::size_t i = 0; i < methods.size(); ++i) {
    if (methods[i].name == name || methods[i].name == swapped) return i;
  }
  std::string known;
  for (const Method& method : methods) {
    if (method.name.find('+') == std::string::npos)
      known += (known.empty() ? "" : ", ") + method.name;
  }
  throw Error(Status::unknown_name,
              "the Model has no method \"" + std::string(name) + "\"; it has " + known);
}

Recipe parse_recipe(std::string_view text) {
  require(text.size() <= 1 << 17, "a recipe has at most 64 KiB", Status::limit_exceeded);
  const Json json = parse_json(text, Status::invalid_recipe);
  Section top(json, "");
  Recipe recipe;
  // A mistyped key explains a missing one, so it is reported first.
  for (const char* key : {"front_ends", "speech", "decision", "scorers", "methods", "pairs",
                          "default_method", "training"}) {
    top.allow(key);
  }
  top.finish();
  read_settings(top, recipe);
  Section front_ends = top.section("front_ends");
  const Names front_end_names = keys_of(front_ends, 4);
  for (const std::string& name : front_end_names)
    recipe.front_ends.push_back(read_front_end(front_ends.section(name)));

  Section scorers = top.section("scorers");
  const Names scorer_names = keys_of(scorers, 32);
  recipe.scorers.resize(recipe.speech.telephone ? 2 : 1);
  for (const std::string& name : scorer_names) {
    Section scorer = scorers.section(name);
    Json settings = scorer.json();
    for (std::size_t band = 0; band < recipe.bands(); ++band) {
      if (band == kNarrow) settings.merge_patch(scorer.section("telephone").json());
      const Section section(settings, "scorers." + name + (band == kNarrow ? ".telephone" : ""));
      recipe.scorers[band].push_back(read_scorer(section, recipe, front_end_names, Band(band)));
      recipe.scorers[band].back().name = name;
    }
  }
  read_methods(top, scorer_names, recipe);
  for (const Method& method : recipe.methods) {
    for (auto& band : recipe.scorers) mark_uses(method, band);
  }
  recipe.fingerprint_text = fingerprint_text(json, recipe.scorers[kWide]);
  return recipe;
}

std::string resolve_recipe(std::string_view name_or_json,
                           const std::vector<std::string>& settings) {
  Json json = recipe_json(name_or_json);
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    std::string path = setting.substr(0, equals);
    if (equals == std::string::npos || setting.size() > 4096 ||
        std::count(path.begin(), path.end(), '.') > 8) {
      throw Error(Status::invalid_recipe,
                  "a setting has the form path.to.key=value, not \"" + setting + "\"");
    }
    const std::string value = setting.substr(equals + 1);
    Json patch = Json::accept(value) ? parse_json(value, Status::invalid_recipe) : Json(value);
    for (std::size_t dot = 0; dot != std::string::npos;
         path.resize(dot == std::string::npos ? 0 : dot)) {
      dot = path.rfind('.');
      patch = Json::object({{path.substr(dot + 1), std::move(patch)}});
    }
    json.merge_patch(patch);
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace sayso
