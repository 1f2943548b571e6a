/// @file
/// The Gallery: who, of many, is speaking?
#pragma once

#include "sayso/utterance.hpp"

namespace sayso {

/// How to search. The rate is the chance that a stranger is named as *anyone* in the gallery.
struct SearchOptions : VerifyOptions {
  std::size_t candidates = 5;  ///< How many of the best to return; at least one.
  /// How many members the full method rescores, of those that the default method's first scorer
  /// likes best. Zero scores everyone, as other methods always do.
  std::size_t shortlist = 640;
};

/// A member, and how the speech fares against them at the threshold for this gallery's size.
struct Candidate {
  std::string name;  ///< As it was added.
  Result result;     ///< Of this one comparison.
};

/// The outcome of a search.
struct Identification {
  Result result;  ///< That of the best candidate: `accept` names them, and `reject` is "unknown".
  std::string speaker;                ///< The best candidate's name if accepted; otherwise empty.
  std::vector<Candidate> candidates;  ///< Best first, accepted or not.
};

/// Named voiceprints of one Model. Any number of threads may search and change it at once.
/// A name is 1 to 1024 bytes of UTF-8.
class Gallery {
 public:
  /// The most members that a gallery may have.
  static constexpr std::size_t kMaxMembers = 1'000'000;

  /// An empty gallery.
  explicit Gallery(const Model& model = Model::built_in());
  /// From the bytes of a gallery file.
  static Gallery load(const void* bytes, std::size_t size, const Model& model = Model::built_in());
  /// From a gallery file.
  static Gallery load_file(const std::string& path, const Model& model = Model::built_in());
  Gallery(Gallery&& other) noexcept;             ///< Takes over `other`.
  Gallery& operator=(Gallery&& other) noexcept;  ///< Takes over `other`.
  ~Gallery();

  /// Adds a member. @throws Error name_taken.
  void add(const std::string& name, const Voiceprint& voiceprint);
  /// Gives a member another voiceprint. @throws Error unknown_name.
  void replace(const std::string& name, const Voiceprint& voiceprint);
  /// Removes a member; the next save holds nothing of them. @throws Error unknown_name.
  void remove(const std::string& name);
  /// A member's voiceprint. @throws Error unknown_name.
  Voiceprint get(const std::string& name) const;
  /// The members' names, in the order of their bytes.
  std::vector<std::string> names() const;
  /// How many members there are.
  std::size_t size() const;
  /// The Model of all its members.
  const Model& model() const;

  /// Searches for the speaker of a stream, as it stands. It must have the gallery's Model.
  Identification identify(Utterance& utterance, const SearchOptions& options = {}) const;
  /// Searches for the speaker of a whole clip.
  Identification identify(const AudioView& audio, const SearchOptions& options = {}) const;

  /// The bytes of its file.
  Bytes save() const;
  /// Writes its file, atomically and durably, for its owner alone to read. It replaces a file that
  /// this gallery was loaded from or has saved, provided that nobody has changed it since.
  /// @throws Error conflict if somebody has, and file_exists for any other file, unless
  /// `overwrite`.
  void save_file(const std::string& path, Overwrite overwrite = Overwrite::no) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sayso
