#include "nouns/nouns.hpp"
#include "support/folder.hpp"

namespace {

using Names = std::vector<std::string>;

Gallery staff() {
  static const Voiceprint bob = voiceprint_of(kBob), carol = voiceprint_of(kCarol);
  Gallery gallery(small());
  gallery.add("carol", carol);
  gallery.add("alice", alice());
  gallery.add("bob", bob);
  return gallery;
}

Gallery reloaded(const Gallery& gallery) {
  const Bytes bytes = gallery.save();
  return Gallery::load(bytes.data(), bytes.size(), gallery.model());
}

}  // namespace

TEST_CASE("a search names a member, best first, and calls a stranger unknown") {
  const Gallery gallery = staff();
  const Identification found = gallery.identify(test_clip(kBob));
  CHECK(found.speaker == "bob");
  REQUIRE(found.candidates.size() == 3);
  CHECK(exactly(found.result) == exactly(found.candidates[0].result));
  CHECK(found.candidates[1].result.score >= found.candidates[2].result.score);

  const Identification stranger = gallery.identify(test_clip(kStranger), {{}, 2});
  CHECK(stranger.speaker.empty());
  CHECK(stranger.result.decision == Decision::reject);
  CHECK(stranger.candidates.size() == 2);
  CHECK(verdict(gallery.identify(silence(3)).result) == "insufficient/no_speech");
}

TEST_CASE("a gallery of none or one does not match everybody") {
  Gallery gallery(small());
  CHECK(verdict(reloaded(gallery).identify(test_clip(kAlice)).result) == "reject/empty_gallery");
  gallery.add("alice", alice());
  CHECK(gallery.identify(test_clip(kAlice)).speaker == "alice");
  CHECK(gallery.identify(test_clip(kBob)).speaker.empty());
}

TEST_CASE("the false-accept rate is shared out among the members") {
  CHECK(exactly(staff().identify(test_clip(kAlice), {{0.03, ""}}).result) ==
        exactly(verify(alice(), test_clip(kAlice), {0.01, ""})));
}

TEST_CASE("a live search is as careful as a live verification") {
  Utterance stream(small());
  stream.feed(test_clip(kAlice));
  CHECK(exactly(staff().identify(stream, {{0.03, ""}}).result) == exactly(stream.verify(alice())));
}

TEST_CASE("members are added, replaced, removed and listed") {
  Gallery gallery = staff();
  CHECK(gallery.names() == Names{"alice", "bob", "carol"});
  CHECK(status_of([&] { gallery.add("bob", alice()); }) == "name_taken");
  CHECK(status_of([&] { gallery.replace("dave", alice()); }) == "unknown_name");
  CHECK(status_of([&] { gallery.remove("dave"); }) == "unknown_name");
  CHECK(status_of([&] { gallery.get("dave"); }) == "unknown_name");
  CHECK((gallery.save() == staff().save()));

  gallery.replace("alice", gallery.get("carol"));
  gallery.remove("carol");
  CHECK(gallery.names() == Names{"alice", "bob"});
  CHECK(gallery.identify(test_clip(kCarol)).speaker == "alice");
  CHECK(gallery.identify(test_clip(kAlice)).speaker.empty());
  gallery.remove("alice");
  gallery.remove("bob");
  CHECK(gallery.size() == 0);
}

TEST_CASE("the shortlist finds whom the full search finds, after changes too") {
  Gallery gallery(small());
  for (std::uint64_t speaker = 1; speaker <= 16; ++speaker)
    gallery.add(std::to_string(speaker), voiceprint_of(speaker));
  gallery.remove("1");
  gallery.replace("2", gallery.get("3"));
  gallery.remove("3");
  for (std::uint64_t speaker = 3; speaker <= 16; ++speaker) {
    Utterance clip(small(), test_clip(speaker));
    const Candidate quick = gallery.identify(clip, {{}, 1, 3}).candidates.at(0),
                    full = gallery.identify(clip, {{}, 1, 0}).candidates.at(0);
    CHECK(quick.name == full.name);
    CHECK(exactly(quick.result) == exactly(full.result));
  }
}

TEST_CASE("a name is any UTF-8 text, and nothing else") {
  const Names names = {" ",    "\"\n\t\\", "../x", "__metadata__", std::string(1024, 'n'),
                       "žena", "李🎤"};
  Gallery gallery(small());
  for (const std::string& name : names) gallery.add(name, alice());
  CHECK(reloaded(gallery).names() == names);
  for (const std::string& name : Names{"", std::string("a\0b", 3), "Zo\xEB", "\xED\xA0\x80"})
    CHECK(status_of([&] { gallery.add(name, alice()); }) == "invalid_argument");
  CHECK(status_of([&] { gallery.add(std::string(1025, 'n'), alice()); }) == "limit_exceeded");
}

TEST_CASE("a removed member leaves the very file that would have been saved without them") {
  Gallery gallery = reloaded(staff()), without(small());
  gallery.remove("alice");
  for (const char* name : {"bob", "carol"}) without.add(name, staff().get(name));
  CHECK((gallery.save() == without.save()));
}

TEST_CASE("a save does not overwrite what somebody else has saved meanwhile") {
  const Folder folder;
  const std::string path = folder / "staff.gallery";
  staff().save_file(path);
  CHECK(status_of([&] { staff().save_file(path); }) == "file_exists");

  Gallery ours = Gallery::load_file(path, small()), theirs = Gallery::load_file(path, small());
  theirs.remove("bob");
  theirs.save_file(path);
  theirs.remove("carol");
  theirs.save_file(folder / "./staff.gallery");
  ours.add("dave", alice());
  CHECK(status_of([&] { ours.save_file(path); }) == "conflict");
  CHECK(Gallery::load_file(path, small()).names() == Names{"alice"});
  CHECK(folder.entries() == 1);

  ours.save_file(path, Overwrite::yes);
  CHECK(Gallery::load_file(path, small()).size() == 4);
}
