// A Gallery's members, shared by its search and its storage.
#pragma once

#include <mutex>
#include <shared_mutex>

#include "sayso/gallery.hpp"
#include "shortlist.hpp"

namespace sayso {

struct Gallery::State {
  explicit State(Model of) : model(std::move(of)), index(model.data()) {}

  // Everyone passes the turnstile, so that a stream of searches cannot keep a writer waiting.
  std::shared_lock<std::shared_mutex> reading() const {
    const std::lock_guard pass(turnstile);
    return std::shared_lock(mutex);
  }
  std::unique_lock<std::shared_mutex> writing() const {
    const std::lock_guard pass(turnstile);
    return std::unique_lock(mutex);
  }
  /// Throws Status::unknown_name.
  std::size_t row_of(const std::string& name) const;

  struct Member {
    std::string name;
    Voiceprint voiceprint;
  };

  Model model;
  mutable std::mutex turnstile;
  mutable std::shared_mutex mutex;
  std::vector<Member> members;
  std::map<std::string, std::size_t> rows;
  ShortlistIndex index;

  mutable std::mutex saving;
  /// The checksum that each file had when this gallery last read or wrote it, by its real path.
  mutable std::map<std::string, std::string> known_files;
};

}  // namespace sayso
