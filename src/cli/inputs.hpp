// What the commands read.
#pragma once

#include <functional>

#include "cli/arguments.hpp"
#include "sayso/enrollment.hpp"

namespace sayso::cli {

Model chosen_model(const Arguments& arguments);

std::size_t chosen_threads(const Arguments& arguments);

/// Throws Status::file_exists unless `--output` is free or `--force` was given and it is not audio.
void require_free_output(const Arguments& arguments);

/// Runs `action`, and puts `name` before the message of any Error.
void naming(const std::string& name, const std::function<void()>& action);

/// Decodes a file chunk by chunk, until its end or until `take` returns false.
void stream_file(const std::string& path, int channel,
                 const std::function<bool(const AudioView&)>& take);

/// Feeds a whole file to an Utterance, and finishes it.
void hear_file(const std::string& path, int channel, Utterance& utterance);

/// Adds a whole file to an Enrollment as one clip.
Progress enroll_file(const std::string& path, int channel, Enrollment& enrollment);

/// The `kind` that a stored file states: "model", "voiceprint" or "gallery".
std::string kind_of_file(const std::string& path);

/// Voiceprint files, folders of them and gallery files, as members named by their files' stems.
void for_each_member(const std::vector<std::string>& paths, const Model& model,
                     const std::function<void(const std::string& name, const Voiceprint&)>& take);

}  // namespace sayso::cli
