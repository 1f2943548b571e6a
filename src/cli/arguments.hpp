// What each command is given, and the commands. Only main.cpp knows the parser.
#pragma once

#include <string>
#include <vector>

#include "sayso/gallery.hpp"

namespace sayso::cli {

enum ExitCode : int { kDone = 0, kRejected = 1, kFailed = 2, kNotEnoughSpeech = 3 };

inline ExitCode exit_code(Status status) {
  return status == Status::no_speech || status == Status::too_little_speech ? kNotEnoughSpeech
                                                                            : kFailed;
}

struct Arguments {
  std::string model;
  SearchOptions search;
  UtteranceOptions listening;
  std::size_t threads = 0;  ///< Zero for all cores.
  int channel = 0;
  bool json = false;
  bool live = false;

  std::string output;
  bool force = false;
  bool update = false;
  bool unchecked = false;

  std::string first, second;  ///< The command's positional arguments.
  std::vector<std::string> rest;

  bool raw = false;

  std::string recipe;  ///< Empty to go by the network.
  std::vector<std::string> settings;
  std::string noise;
  std::string network;
  std::string preset;
  bool adapt = false;
};

/// Each returns the exit code, or throws.
int run_enroll(const Arguments& arguments);
int run_verify(const Arguments& arguments);
int run_compare(const Arguments& arguments);
int run_identify(const Arguments& arguments);
int run_gallery_add(const Arguments& arguments);
int run_gallery_replace(const Arguments& arguments);
int run_gallery_remove(const Arguments& arguments);
int run_gallery_list(const Arguments& arguments);
int run_score(const Arguments& arguments);
int run_train(const Arguments& arguments);
int run_info(const Arguments& arguments);

}  // namespace sayso::cli
