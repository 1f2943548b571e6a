// Recipes: the text, then any settings, each after a zero byte. Their front ends must run safely.
#include <sstream>

#include "fuzz/fuzzing.hpp"
#include "model_data.hpp"
#include "support/signals.hpp"

using namespace sayso;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Audio speech = signals::voice(3, 0.1);
  std::istringstream input(std::string(data, data + size));
  std::string recipe;
  std::getline(input, recipe, '\0');
  std::vector<std::string> settings;
  for (std::string setting; std::getline(input, setting, '\0');) settings.push_back(setting);
  fuzzing::refusable([&] {
    const Pipeline pipeline(resolve_recipe(recipe, settings));
    Analyser analyser(pipeline.routine, pipeline.analyser_options(1));
    analyser.feed(speech);
    analyser.finish();
  });
  return 0;
}
