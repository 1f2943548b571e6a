// Lists of speakers, trials and scores, and names written as cells. The first byte chooses which.
#include <fstream>

#include "cli/score_file.hpp"
#include "fuzz/fuzzing.hpp"
#include "support/folder.hpp"

using namespace sayso::cli;
using namespace fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Folder folder;
  if (size == 0) return 0;
  const std::string path = folder / "list", text(data + 1, data + size);
  const int reader = data[0] % 5;
  std::filesystem::remove(path);  // Some file systems flush a file that is overwritten.
  std::ofstream(path, std::ios::binary)
      << (reader == 4 ? "name\tend\n" + cell(text) + "\t.\n" : text);
  refusable([&] {
    if (reader == 0) {
      for (Table list(path, {"speaker", "path"}, {"session"}); list.next();)
        expect(!list[0].empty() && !list.path(1).empty());
    } else if (reader == 1) {
      for (TrialList list(path); list.next();) expect(!list.test_path().empty());
    } else if (reader == 4) {
      for (Table list(path, {"name", "end"}); list.next();) expect(list[0] == text);
    } else {
      for (const double score : ScoreReader(reader == 2 ? "" : path).read(path).scores)
        expect(!std::isnan(score));
    }
  });
  return 0;
}
