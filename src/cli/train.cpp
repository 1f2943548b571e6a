#include "sayso/training/train.hpp"

#include <atomic>
#include <iostream>

#include "cli/inputs.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "sayso/audio/converter.hpp"
#include "sayso/io.hpp"
#include "storage/file.hpp"

namespace sayso::cli {
namespace {

std::string recipe_text(const std::string& recipe) {
  if (recipe.find_first_of("./\\") == std::string::npos) return recipe;
  const Bytes bytes = read_file(recipe, 1 << 16);
  std::string text(bytes.begin(), bytes.end());
  if (text.find('{') == std::string::npos)
    throw Error(Status::invalid_recipe, recipe + ": a recipe is a JSON object");
  return text;
}

}  // namespace

int run_train(const Arguments& arguments) {
  require_free_output(arguments);
  require(arguments.adapt || arguments.model.empty(),
          "--model names the Model to adapt, so it needs --adapt");
  std::atomic<std::size_t> failures = 0;
  const auto read = [&](const std::string& path, int channel) -> Audio {
    try {
      Audio audio = io::read_audio(path);
      AudioView view = audio;
      view.channel = channel;
      if (channel != 0) naming(path, [&] { audio = to_mono(view, view.rate); });
      return audio;
    } catch (const Error& error) {
      complain(error.what());
      ++failures;
      return {};
    }
  };
  std::vector<Recording> recordings;
  for (Table list(arguments.first, {"speaker", "path"}, {"session", "source"}); list.next();) {
    recordings.push_back({std::string(list[0]), std::string(list[2]), std::string(list[3]),
                          [&, path = list.path(1)] { return read(path, arguments.channel); }});
  }
  TrainingOptions options;
  options.threads = chosen_threads(arguments);
  options.progress = ProgressBar();
  options.recipe = recipe_text(arguments.recipe);
  options.settings = arguments.settings;
  if (!arguments.network.empty()) options.network = read_file(arguments.network, kMaxNetworkBytes);
  if (!arguments.noise.empty()) {
    for (Table list(arguments.noise, {"path"}); list.next();)
      options.noise.push_back(read(list.path(0), 0));
  }
  const Model model = arguments.adapt ? adapt(chosen_model(arguments), recordings, options)
                                      : train(recordings, options);
  model.save_file(arguments.output, arguments.force ? Overwrite::yes : Overwrite::no);
  std::cout << (arguments.json
                    ? model.describe()
                    : "wrote " + printable(arguments.output) + ", Model " + model.fingerprint())
            << '\n';
  if (failures == 0) return kDone;
  complain(std::to_string(failures) +
           " files could not be read, and the Model was made without them");
  return kFailed;
}

}  // namespace sayso::cli
