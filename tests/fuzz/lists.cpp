// Lists of speakers, trials and scores; and any name must survive being written as a cell.
#include <fstream>

#include "cli/score_file.hpp"
#include "fuzz/fuzzing.hpp"
#include "support/folder.hpp"

using namespace sayso::cli;
using namespace fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Folder folder;
  const std::string path = folder / "list", text(data, data + size);
  const auto write = [&](const std::string& content) {
    std::filesystem::remove(path);  // Some file systems flush a file that is overwritten.
    std::ofstream(path, std::ios::binary) << content;
  };
  write(text);
  refusable([&] {
    for (Table list(path, {"speaker", "path"}, {"session"}); list.next();)
      expect(!list[0].empty() && !list.path(1).empty());
  });
  refusable([&] {
    for (TrialList list(path); list.next();) expect(!list.test_path().empty());
  });
  for (const std::string& trials : {std::string(), path}) {
    refusable([&] {
      for (const double score : ScoreReader(trials).read(path).scores) expect(!std::isnan(score));
    });
  }
  write("name\tend\n" + cell(text) + "\t.\n");
  refusable([&] {
    for (Table list(path, {"name", "end"}); list.next();) expect(list[0] == text);
  });
  return 0;
}
