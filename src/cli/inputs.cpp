#include "cli/inputs.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>

#include "cli/table.hpp"
#include "sayso/io.hpp"
#include "storage/container.hpp"

namespace sayso::cli {

namespace fs = std::filesystem;

namespace {

bool is_recording(const std::string& path) {
  try {
    return io::Decoder(path).read().has_value();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Model chosen_model(const Arguments& arguments) {
  return arguments.model.empty() ? Model::built_in() : Model::load_file(arguments.model);
}

std::size_t chosen_threads(const Arguments& arguments) {
  return arguments.threads != 0 ? arguments.threads
                                : std::max(1U, std::thread::hardware_concurrency());
}

void require_free_output(const Arguments& arguments) {
  std::error_code ignored;
  const fs::path path = fs::u8path(arguments.output);
  // As after `sayso enroll --force -o *.wav`.
  if (fs::is_regular_file(path, ignored) && is_recording(arguments.output)) {
    throw Error(Status::file_exists,
                arguments.output + ": this is a recording; give -o the name of the file to make");
  }
  if (!arguments.force && fs::exists(path, ignored)) {
    throw Error(Status::file_exists,
                arguments.output + ": the file exists; give --force to replace it");
  }
  if (path.has_parent_path() && !fs::is_directory(path.parent_path(), ignored)) {
    throw Error(Status::file_not_found, arguments.output + ": there is no such folder");
  }
}

void naming(const std::string& name, const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    throw Error(error.status(), name + ": " + error.what());
  }
}

void stream_file(const std::string& path, int channel,
                 const std::function<bool(const AudioView&)>& take) {
  io::Decoder decoder(path);
  for (bool more = true; more;) {
    std::optional<AudioView> chunk = decoder.read();
    if (!chunk) break;
    chunk->channel = channel;
    naming(decoder.name(), [&] { more = take(*chunk); });
  }
}

void hear_file(const std::string& path, int channel, Utterance& utterance) {
  stream_file(path, channel, [&](const AudioView& chunk) {
    utterance.feed(chunk);
    return !utterance.finished();
  });
  utterance.finish();
}

Progress enroll_file(const std::string& path, int channel, Enrollment& enrollment) {
  enrollment.discard_clip();
  stream_file(path, channel, [&](const AudioView& chunk) {
    enrollment.feed(chunk);
    return true;
  });
  naming(path, [&] { enrollment.end_clip(); });
  return enrollment.progress();
}

std::string kind_of_file(const std::string& path) {
  // The keys before it are short, so "kind" is near the start. Loading checks the whole file.
  std::string start(8192, '\0');
  InputFile(path).fill(start.data(), start.size());
  for (const Kind& kind : {kGalleryKind, kVoiceprintKind, kModelKind}) {
    if (start.find(std::string(R"("kind":")") + kind.name + '"') != std::string::npos)
      return kind.name;
  }
  throw Error(Status::damaged_data, path + ": this is not a sayso Model, voiceprint or gallery");
}

void for_each_member(const std::vector<std::string>& paths, const Model& model,
                     const std::function<void(const std::string&, const Voiceprint&)>& take) {
  const auto take_file = [&](const fs::path& file) {
    const Voiceprint voiceprint = Voiceprint::load_file(file.u8string(), model);
    naming(file.u8string(), [&] { take(file.stem().u8string(), voiceprint); });
  };
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (fs::is_directory(fs::u8path(path), ignored)) {
      std::vector<fs::path> files;
      for (const fs::directory_entry& entry : fs::directory_iterator(fs::u8path(path))) {
        // macOS leaves a "._" companion beside each file on foreign disks.
        const bool companion = entry.path().filename().u8string().rfind("._", 0) == 0;
        if (same_word(entry.path().extension().u8string(), ".vp") && !companion)
          files.push_back(entry.path());
      }
      if (files.empty())
        throw Error(Status::file_not_found, path + ": the folder has no .vp files");
      std::sort(files.begin(), files.end());
      std::for_each(files.begin(), files.end(), take_file);
    } else if (kind_of_file(path) == kGalleryKind.name) {
      const Gallery gallery = Gallery::load_file(path, model);
      for (const std::string& name : gallery.names())
        naming(path, [&] { take(name, gallery.get(name)); });
    } else {
      take_file(fs::u8path(path));
    }
  }
}

}  // namespace sayso::cli
