#include "sayso/training/train.hpp"

#include <atomic>
#include <cctype>
#include <filesystem>
#include <iostream>
#include <set>

#include "cli/inputs.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "sayso/audio/converter.hpp"
#include "sayso/io.hpp"
#include "storage/file.hpp"

namespace sayso::cli {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const fs::path& path) {
  std::string extension = path.extension().u8string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension;
}

std::string recipe_text(const Arguments& arguments) {
  const std::string& recipe = arguments.recipe;
  if (recipe.empty()) {
    const bool onnx =
        !arguments.preset.empty() || extension_of(fs::u8path(arguments.network)) == ".onnx";
    return onnx ? "neural" : "default";
  }
  if (recipe.find_first_of("./\\") == std::string::npos) return recipe;
  const Bytes bytes = read_file(recipe, 1 << 16);
  std::string text(bytes.begin(), bytes.end());
  if (text.find('{') == std::string::npos)
    throw Error(Status::invalid_recipe, recipe + ": a recipe is a JSON object");
  return text;
}

struct Clip {
  std::string speaker, session, source, path;
};

std::vector<Clip> listed_clips(const std::string& path) {
  std::vector<Clip> clips;
  for (Table list(path, {"speaker", "path"}, {"session", "source"}); list.next();) {
    clips.push_back(
        {std::string(list[0]), std::string(list[2]), std::string(list[3]), list.path(1)});
  }
  return clips;
}

// SPEAKER/[SESSION/]CLIP is how LibriSpeech and VoxCeleb unpack, with transcripts beside the audio.
std::vector<Clip> clips_in_folder(const fs::path& folder) {
  static const std::set<std::string> audio = {".wav",  ".flac", ".mp3",  ".m4a", ".ogg",
                                              ".opus", ".webm", ".aiff", ".sph"};
  std::set<fs::path> files;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::follow_directory_symlink)) {
    const fs::path& file = entry.path();
    if (audio.count(extension_of(file)) != 0 && file.filename().u8string()[0] != '.')
      files.insert(file);
  }
  std::vector<Clip> clips;
  for (const fs::path& file : files) {
    const fs::path inside = file.lexically_relative(folder);
    const std::vector<fs::path> parts(inside.begin(), inside.end());
    if (parts.size() != 2 && parts.size() != 3) {
      throw Error(Status::invalid_list, file.u8string() + ": clips in " + folder.u8string() +
                                            " must lie at SPEAKER/CLIP or SPEAKER/SESSION/CLIP");
    }
    clips.push_back(
        {parts[0].u8string(), parts.size() == 3 ? parts[1].u8string() : "", "", file.u8string()});
  }
  return clips;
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
  std::error_code unreadable;
  const fs::path speakers = fs::u8path(arguments.first);
  for (const Clip& clip : fs::is_directory(speakers, unreadable) ? clips_in_folder(speakers)
                                                                 : listed_clips(arguments.first)) {
    recordings.push_back({clip.speaker, clip.session, clip.source,
                          [&, path = clip.path] { return read(path, arguments.channel); }});
  }
  TrainingOptions options;
  options.threads = chosen_threads(arguments);
  options.progress = ProgressBar();
  options.recipe = recipe_text(arguments);
  options.settings = arguments.settings;
  if (!arguments.preset.empty())
    options.settings.push_back("front_ends.onnx.preset=" + arguments.preset);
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
