#include "cli/table.hpp"

#include <cmath>
#include <fstream>
#include <random>

#include "cli/trial_list.hpp"
#include "support/catch.hpp"

using namespace sayso::cli;
using namespace std::string_literals;

namespace {

struct ListFile {
  explicit ListFile(const std::string& text) { std::ofstream(path, std::ios::binary) << text; }
  ~ListFile() { std::filesystem::remove(path); }

  std::filesystem::path folder = std::filesystem::temp_directory_path();
  std::string path = (folder / ("list-" + std::to_string(std::random_device()()))).string();
};

std::string rows_of(const std::string& text) {
  const ListFile file(text);
  std::string rows;
  for (Table table(file.path, {"voiceprint", "path"}, {"label"}); table.next();) {
    for (std::size_t i = 0; i < 3; ++i) rows += std::string(table[i]) + (i < 2 ? "|" : "/");
  }
  return rows;
}

std::string trials_of(const std::string& text) {
  const ListFile file(text);
  std::string rows;
  for (TrialList list(file.path); list.next();) {
    rows += std::string(list.voiceprint()) + "|" + std::string(list.test()) + "|" +
            std::string(label_name(list.label())) + "/";
  }
  return rows;
}

double number_of(const std::string& text) {
  const ListFile file("score\tother\n" + text + "\tx\n");
  Table table(file.path, {"score"});
  table.next();
  return table.number(0);
}

}  // namespace

TEST_CASE("a list gives the same rows however it was saved") {
  for (const char* text : {
           "voiceprint\tpath\nann\ta b.wav\nbo\tc.wav\n",
           "voiceprint,path\r\nann,a b.wav\r\nbo,c.wav",
           "voiceprint;path;\rann;a b.wav;\rbo;c.wav;\r",
           "\xEF\xBB\xBF\"voiceprint\",\"path\"\n\"ann\", \"a b.wav\" \n\"bo\",\"c.wav\"\n",
           "voiceprint   path\n  ann  \"a b.wav\" \nbo\tc.wav\n",
           "\nEach voiceprint and path in use\n,\n Voiceprint , PATH \n,\nann,a "
           "b.wav\n\nbo,c.wav\n",
           "sep=;\nnote;path;voiceprint\n\"two\nlines\";a b.wav;ann\n;c.wav;bo\n",
           "voiceprint\tpath\nann\ta b.wav\nvoiceprint\tpath\nbo\xC2\xA0\tc.wav\n",
       }) {
    CAPTURE(text);
    CHECK(rows_of(text) == "ann|a b.wav|/bo|c.wav|/");
  }
}

TEST_CASE("a list that cannot be read names the line and the cause") {
  const std::string head = "voiceprint,path\n";
  const std::pair<std::string, std::string> cases[] = {
      {"", ":1: the list is empty"},
      {"ann,a.wav\n", ":1: expected a header"},
      {"Title\nvoiceprint,file\n", ":2: the header has no column \"path\""},
      {"voiceprint,path,Path\n", ":1: the header has two columns"},
      {"\xFF\xFEv\0o\0"s, ":1: the list is UTF-16"},
      {"v\0o\0i\0"s, ":1: the list is UTF-16"},
      {"PK\3\4\0\0"s, ":1: this is not a text file"},
      {head + "\r\nann,\n", ":3: column \"path\" is empty"},
      {head + "\"a\r\nb\",c\nann\n", ":4: the row has 1 cell "},
      {head + "ann,a,b\n", ":2: the row has 3 cells"},
      {head + "ann,\"a\nbo,b\n", ":2: a quote is opened"},
      {head + "ann,\"a\"b\n", ":2: text follows a closing quote"},
      {head + "ann," + std::string(3'000'000, 'a'), ":2: the row is longer"},
  };
  for (const auto& broken : cases) {
    const std::string message = message_of([&] { rows_of(broken.first); });
    CAPTURE(message);
    CHECK(mentions(message, broken.second));
    CHECK(status_of([&] { rows_of(broken.first); }) == "invalid_list");
  }
  CHECK(status_of([] { Table("no/such.tsv", {"path"}); }) == "file_not_found");
  CHECK(status_of([] { Table(".", {"path"}); }) == "io_error");
}

TEST_CASE("any name comes back from cell(), across many refills of the buffer") {
  const std::string alphabet = "ab ='\"+-@\t\r\n,;";
  std::mt19937 random(1);
  std::vector<std::string> names(6000);
  std::string text = "voiceprint\tpadding\r\n";
  for (std::string& name : names) {
    for (int left = 1 + random() % 6; left > 0; --left)
      name += alphabet[random() % alphabet.size()];
    text += cell(name) + "\t" + std::string(random() % 1000, 'x') + "\r\n";
  }
  const ListFile file(text);
  std::vector<std::string> read;
  for (Table table(file.path, {"voiceprint"}); table.next();) read.emplace_back(table[0]);
  CHECK(read == names);
}

TEST_CASE("a name that a spreadsheet would run is written as text") {
  CHECK(cell("=1+1") == "'=1+1");
  CHECK(cell("@home") == "'@home");
  CHECK(cell("o'brien-2/a b.wav") == "o'brien-2/a b.wav");
}

TEST_CASE("paths are relative to the list") {
  const ListFile file("path\na b.wav\n/c.wav\nd\\e.wav\n");
  Table table(file.path, {"path"}, {"label"});
  CHECK_FALSE(table.has(1));
  for (const auto& expected : {"a b.wav", "/c.wav", "d/e.wav"}) {
    REQUIRE(table.next());
    CHECK(table.path(0) == (file.folder / expected).string());
  }
  CHECK(table.where() == file.path + ":4");
}

TEST_CASE("numbers are read in any unambiguous spelling") {
  CHECK(number_of("+1.5E1") == 15);
  CHECK(number_of("-0,125") == -0.125);
  CHECK(number_of("\xE2\x88\x92"s + "2") == -2);
  CHECK(number_of("-Inf") == -INFINITY);
  for (const char* text : {"nan", "1,234", "1.234,5", "1.5x", "#NAME?", ""}) {
    CHECK(status_of([&] { number_of(text); }) == "invalid_list");
  }
}

TEST_CASE("Kaldi and VoxCeleb trial lists need no header") {
  const std::string expected = "a|x|target/a|y|nontarget/";
  CHECK(trials_of("voiceprint\tpath\tlabel\na\tx\tTarget\na\ty\tnontarget\n") == expected);
  CHECK(trials_of("a x target\na y nontarget\n") == expected);
  CHECK(trials_of("1 a x\r\n0 a y\r\n") == expected);
  CHECK(trials_of("1 x target\n") == "1|x|target/");
  CHECK(trials_of("voiceprint,path\na,x\n") == "a|x|/");
  CHECK(mentions(message_of([] { trials_of("1 a x\n2 a y\n"); }), ":2: \"2\" is not a label"));
  CHECK(mentions(message_of([] { trials_of("voiceprint file label\n"); }), "no column \"path\""));
  CHECK(status_of([] { trials_of("1 7 0\n"); }) == "invalid_list");
}
