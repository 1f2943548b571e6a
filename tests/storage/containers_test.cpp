#include <fstream>

#include "storage/container.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/models.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace models;

namespace {

struct Stored {
  const char* file;
  Kind kind;
  void (*load)(const Bytes& bytes, std::size_t size);
};

const std::vector<Stored> kStored = {
    {"version-1.vp", kVoiceprintKind,
     [](const Bytes& bytes, std::size_t size) { Voiceprint::load(bytes.data(), size, small()); }},
    {"version-1.gallery", kGalleryKind,
     [](const Bytes& bytes, std::size_t size) { Gallery::load(bytes.data(), size, small()); }},
    {"version-1.sayso", kModelKind,
     [](const Bytes& bytes, std::size_t size) { Model::load(bytes.data(), size); }}};

std::string status_of_loading(const Stored& stored, const Bytes& bytes) {
  return status_of([&] { stored.load(bytes, bytes.size()); });
}

// Every place in a small file. In a large one, the first and last 2 KiB and every 251st between.
std::size_t next_place(std::size_t at, std::size_t size) {
  return at + (size < 16384 || at < 2048 || at + 2300 > size ? 1 : 251);
}

// The fixture with a change that its checksum covers.
template <class Change>
Bytes rewritten(const Stored& stored, Change change) {
  Tensors tensors = read_safetensors(SharedBytes(fixture(stored.file)));
  change(tensors);
  Bytes bytes = write_safetensors(tensors);
  set_checksum(bytes);
  return bytes;
}

}  // namespace

TEST_CASE("files of version 1 give the scores that they always gave") {
  const Voiceprint voiceprint =
      Voiceprint::load_file(SAYSO_TESTS_DIR "/fixtures/version-1.vp", small());
  std::ifstream expected(SAYSO_TESTS_DIR "/fixtures/version-1.tsv");
  std::string method, decision, score, raw_score;
  std::getline(expected, method);
  int rows = 0;
  for (std::uint64_t voice = 0; expected >> voice >> method >> decision >> score >> raw_score;
       ++rows) {
    CAPTURE(voice, method);
    const Result result = verify(voiceprint, test_clip(voice), {0.01, method});
    CHECK(decision_name(result.decision) == decision);
    CHECK(result.score == Approx(std::stod(score)).margin(0.05));
    CHECK(result.raw_score == Approx(std::stod(raw_score)).margin(0.05));
  }
  CHECK(rows == 12);

  const Gallery gallery =
      Gallery::load_file(SAYSO_TESTS_DIR "/fixtures/version-1.gallery", small());
  for (const std::uint64_t voice : {kAlice, kBob, kCarol})
    CHECK(gallery.identify(test_clip(voice)).speaker == "voice-" + std::to_string(voice));
  CHECK((gallery.save() == fixture("version-1.gallery")));
}

TEST_CASE("any flipped bit is refused", "[slow]") {
  for (const Stored& stored : kStored) {
    Bytes bytes = fixture(stored.file);
    std::size_t taken = 0;
    for (std::size_t at = 0; at < bytes.size(); at = next_place(at, bytes.size())) {
      for (int bit = 0; bit < 8; ++bit) {
        bytes[at] ^= 1 << bit;
        taken += status_of_loading(stored, bytes) == "damaged_data" ? 0 : 1;
        bytes[at] ^= 1 << bit;
      }
    }
    CAPTURE(stored.file);
    CHECK(taken == 0);
    CHECK(status_of_loading(stored, bytes) == "ok");
  }
}

TEST_CASE("any truncation is refused, and so is a byte too many") {
  for (const Stored& stored : kStored) {
    Bytes bytes = fixture(stored.file);
    std::size_t taken = 0;
    for (std::size_t size = 0; size < bytes.size(); size = next_place(size, bytes.size()))
      taken += status_of([&] { stored.load(bytes, size); }) == "damaged_data" ? 0 : 1;
    CAPTURE(stored.file);
    CHECK(taken == 0);
    bytes.push_back(0);
    CHECK(status_of_loading(stored, bytes) == "damaged_data");
  }
}

TEST_CASE("a file of another kind is called what it is") {
  for (const Stored& wanted : kStored) {
    for (const Stored& given : kStored) {
      if (&wanted == &given) continue;
      const Bytes bytes = fixture(given.file);
      CHECK(message_of([&] { wanted.load(bytes, bytes.size()); }) ==
            std::string("this is a ") + given.kind.name + ", not a " + wanted.kind.name);
    }
  }
}

TEST_CASE("a newer format is refused by name, whatever else it has changed") {
  for (const Stored& stored : kStored) {
    Bytes bytes = rewritten(stored, [](Tensors& tensors) { tensors.metadata["version"] = "2"; });
    const std::string type = "\"dtype\":\"";
    *(std::search(bytes.begin(), bytes.end(), type.begin(), type.end()) + 9) = 'Q';
    set_checksum(bytes);
    CHECK(status_of_loading(stored, bytes) == "newer_format");
    CHECK(mentions(message_of([&] { stored.load(bytes, bytes.size()); }), "version 2"));
  }
}

TEST_CASE("a voiceprint or gallery of another Model is refused, with both fingerprints") {
  const std::string stem = SAYSO_TESTS_DIR "/fixtures/version-1";
  for (const std::function<void()>& load :
       std::vector<std::function<void()>>{[&] { Voiceprint::load_file(stem + ".vp"); },
                                          [&] { Gallery::load_file(stem + ".gallery"); }}) {
    CHECK(status_of(load) == "model_mismatch");
    for (const std::string& part : {stem, small().fingerprint(), Model::built_in().fingerprint()})
      CHECK(mentions(message_of(load), part));
  }
}

TEST_CASE("behind a right checksum, a missing, misshapen or NaN tensor is refused") {
  for (const Stored& stored : kStored) {
    for (const auto& entry : read_safetensors(SharedBytes(fixture(stored.file))).tensors) {
      const std::string& name = entry.first;
      const Tensor& tensor = entry.second;
      CAPTURE(stored.file, name);
      CHECK(status_of_loading(stored, rewritten(stored, [&](Tensors& tensors) {
                                tensors.tensors.erase(name);
                              })) == "damaged_data");
      CHECK(status_of_loading(stored, rewritten(stored, [&](Tensors& tensors) {
                                tensors.put(name, tensor.type, tensor.rows, tensor.cols - 1,
                                            tensor.bytes.data.get());
                              })) == "damaged_data");
      if (tensor.type != ElementType::f32) continue;
      Matrix spoilt(MatrixView{tensor.as<float>(), tensor.rows, tensor.cols, tensor.cols});
      spoilt[tensor.rows - 1][tensor.cols - 1] = NAN;
      CHECK(status_of_loading(stored, rewritten(stored, [&](Tensors& tensors) {
                                tensors.put(name, spoilt);
                              })) == "damaged_data");
    }
  }
}

TEST_CASE("a saved voiceprint scores the same, is private, and replaces nothing unasked") {
  const Folder folder;
  const Voiceprint voiceprint = voiceprint_of(kAlice);
  voiceprint.save_file(folder / "alice.vp");
  Gallery(small()).save_file(folder / "staff.gallery");
  CHECK(status_of([&] { voiceprint_of(kBob).save_file(folder / "alice.vp"); }) == "file_exists");
  CHECK(status_of([&] { small().save_file(folder / "alice.vp"); }) == "file_exists");
  CHECK(verify(Voiceprint::load_file(folder / "alice.vp", small()), test_clip(kAlice)).score ==
        verify(voiceprint, test_clip(kAlice)).score);
#ifndef _WIN32
  for (const char* name : {"alice.vp", "staff.gallery"})
    CHECK(std::filesystem::status(folder / name).permissions() == std::filesystem::perms{0600});
#endif
}
