#include "scorers/scorer.hpp"

#include "scorers/summary.hpp"
#include "storage/names.hpp"

namespace sayso {
namespace {

struct Registration {
  const char* type;
  std::shared_ptr<const Summary> (*load)(const ScorerSource&);
};

constexpr Registration kSummaries[] = {
    {"mean", load_mean},
    {"conformity", load_conformity},
    {"supervector", load_supervector},
    {"network", load_network},
    {"onnx", load_onnx},
};

}  // namespace

Scorer::Scorer(const ScorerSource& source)
    : settings_(source.settings),
      input_(source.settings.input),
      background_(get_names(source.tensors, source.cohort_name("names"))) {}

std::vector<std::string> scorer_types() {
  std::vector<std::string> types = {"vq"};
  for (const Registration& summary : kSummaries) types.emplace_back(summary.type);
  return types;
}

std::shared_ptr<const Summary> load_summary(const ScorerSource& source) {
  for (const Registration& summary : kSummaries) {
    if (source.settings.type == summary.type) return summary.load(source);
  }
  throw Error(Status::invalid_recipe, "there is no summary \"" + source.settings.type + "\"");
}

std::unique_ptr<const Scorer> load_scorer(const ScorerSource& source) {
  return source.settings.type == "vq" ? load_vq_scorer(source) : load_vector_scorer(source);
}

}  // namespace sayso
