#include "storage/file.hpp"

#include <atomic>
#include <filesystem>
#include <fstream>
#include <thread>
#include <vector>

#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/threads.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace {

namespace fs = std::filesystem;
using sayso::WriteOptions;

WriteOptions replacing(std::function<void()> before_replace = {}) {
  return {true, false, std::move(before_replace)};
}

void save(const std::string& path, const std::string& text, const WriteOptions& options = {}) {
  sayso::write_file(path, text.data(), text.size(), options);
}

std::string load(const std::string& path, std::size_t limit = 1 << 24) {
  const sayso::Bytes bytes = sayso::read_file(path, limit);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

TEST_CASE("a saved file reads back, and nothing else is left") {
  const Folder folder;
  const std::string name = GENERATE(std::string("Zoë.vp"), std::string(255, 'n'));
  const std::string text = GENERATE(std::string(), std::string("a\0\r\n", 4));
  save(folder / name, text);
  CHECK(load(folder / name) == text);
  CHECK(folder.entries() == 1);
}

TEST_CASE("a file that cannot be read or saved is named, with the cause") {
  const Folder folder;
  save(folder / "ten", "0123456789");
  CHECK(load(folder / "ten", 10).size() == 10);
  CHECK(load(folder / "ten", SIZE_MAX).size() == 10);
  CHECK(status_of([&] { load(folder / "ten", 9); }) == "limit_exceeded");
  CHECK(mentions(message_of([&] { load(folder / "ten", 9); }), folder / "ten"));
  CHECK(status_of([&] { load(folder / "absent"); }) == "file_not_found");
  CHECK(mentions(message_of([&] { load(folder / "absent"); }), folder / "absent"));
  CHECK(mentions(message_of([&] { load(folder / "."); }), "is a folder"));
  CHECK(mentions(message_of([&] { save(folder / ".", "x", replacing()); }), "is a folder"));
  CHECK(status_of([&] { save(folder / "absent/a", "x"); }) == "file_not_found");
  CHECK(status_of([&] { load(folder / std::string("ten\0x", 5)); }) == "invalid_argument");
}

TEST_CASE("a file is replaced only when asked") {
  const Folder folder;
  save(folder / "a", "old");
  CHECK(status_of([&] { save(folder / "a", "new"); }) == "file_exists");
  CHECK_THROWS_AS(save(folder / "a", "new", replacing([] { throw std::bad_cast(); })),
                  std::bad_cast);
  CHECK(load(folder / "a") == "old");
  CHECK(folder.entries() == 1);
  save(folder / "a", "new", replacing());
  CHECK(load(folder / "a") == "new");
}

TEST_CASE("a file that another program makes during a save is not overwritten") {
  const Folder folder;
  const WriteOptions options{false, false, [&] { std::ofstream(folder / "a") << "theirs"; }};
  CHECK(status_of([&] { save(folder / "a", "ours", options); }) == "file_exists");
  CHECK(load(folder / "a") == "theirs");
}

TEST_CASE("of many threads that create one file, one wins") {
  const Folder folder;
  for (int round = 0; round < 10; ++round) {
    const std::string path = folder / std::to_string(round);
    std::atomic<int> refused{0}, winner{-1};
    in_threads(4, [&](int i) {
      const std::string status = status_of([&] { save(path, std::to_string(i)); });
      if (status == "ok") winner = i;
      if (status == "file_exists") ++refused;
    });
    CHECK(refused == 3);
    CHECK(load(path) == std::to_string(winner));
  }
  CHECK(folder.entries() == 10);
}

#ifndef _WIN32

namespace {

// Runs `work` in a child process, whose exit code is what it returns.
template <class Work>
pid_t spawn(Work work) {
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child != 0) return child;
  try {
    _exit(work());
  } catch (...) {
    _exit(99);
  }
}

int wait_for(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void limit_file_size(rlim_t bytes, void (*on_reaching_it)(int)) {
  const rlimit limit{bytes, bytes};
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, on_reaching_it);
}

int mode_of(const std::string& path) { return static_cast<int>(fs::status(path).permissions()); }

}  // namespace

TEST_CASE("a kill in mid-write leaves the old file, and the next save clears up") {
  const Folder folder;
  save(folder / "a", "old");
  CHECK(wait_for(spawn([&] {
          umask(0);
          limit_file_size(1000, [](int) { raise(SIGKILL); });
          save(folder / "a", std::string(5000, 'x'), {true, true, {}});
          return 0;
        })) == -SIGKILL);
  CHECK(load(folder / "a") == "old");
  CHECK(fs::file_size(folder / ".a.sayso-tmp") == 1000);
  CHECK(mode_of(folder / ".a.sayso-tmp") == 0600);
  save(folder / "a", "new", replacing());
  CHECK(load(folder / "a") == "new");
  CHECK(folder.entries() == 1);
}

TEST_CASE("a full disk is an error that leaves the old file and no other") {
  const Folder folder;
  save(folder / "a", "old");
  CHECK(wait_for(spawn([&] {
          limit_file_size(1000, SIG_IGN);
          const auto big = [&] { save(folder / "a", std::string(5000, 'x'), replacing()); };
          return status_of(big) == "io_error" ? 0 : 1;
        })) == 0);
  CHECK(load(folder / "a") == "old");
  CHECK(folder.entries() == 1);
}

TEST_CASE("processes and threads that save at once take turns and lose no update") {
  const Folder folder;
  const std::string path = folder / "a";
  constexpr std::size_t kStep = 1000;
  save(path, "");
  fs::create_symlink("nowhere", folder / ".a.sayso-tmp");
  const auto grow = [&](int letter) {
    for (int saved = 0; saved < 10;) {
      const std::string seen = load(path);
      if (!seen.empty() && seen != std::string(seen.size(), seen[0])) _exit(1);
      const auto unchanged = [&] {
        sayso::require(load(path) == seen, "changed", sayso::Status::conflict);
      };
      const std::string next(seen.size() + kStep, static_cast<char>(letter));
      const std::string status = status_of([&] { save(path, next, replacing(unchanged)); });
      if (status != "ok" && status != "conflict") _exit(2);
      saved += status == "ok" ? 1 : 0;
    }
  };
  std::vector<pid_t> children;
  for (int process = 0; process < 3; ++process) {
    children.push_back(spawn([&] {
      in_threads(2, [&](int thread) { grow('a' + 2 * process + thread); });
      return 0;
    }));
  }
  for (const pid_t child : children) CHECK(wait_for(child) == 0);
  CHECK(load(path).size() == 3 * 2 * 10 * kStep);
  CHECK(folder.entries() == 1);
}

TEST_CASE("a secret is private, and another file keeps its mode") {
  const Folder folder;
  save(folder / "a", "1");
  chmod((folder / "a").c_str(), 0664);
  save(folder / "a", "2", replacing());
  CHECK(mode_of(folder / "a") == 0664);
  save(folder / "a", "3", {true, true, {}});
  CHECK(mode_of(folder / "a") == 0600);
}

TEST_CASE("saving through a link replaces what it points to") {
  const Folder folder;
  fs::create_symlink("real", folder / "link");
  save(folder / "link", "1");
  CHECK(status_of([&] { save(folder / "link", "2"); }) == "file_exists");
  save(folder / "link", "3", replacing());
  CHECK(fs::is_symlink(folder / "link"));
  CHECK(load(folder / "real") == "3");
  fs::create_symlink("loop", folder / "loop");
  CHECK(status_of([&] { save(folder / "loop", "4", replacing()); }) == "io_error");
}

TEST_CASE("nothing left at the temporary name is written through") {
  const Folder folder;
  const std::string temporary = folder / ".a.sayso-tmp";
  save(folder / "other", "untouched");
  SECTION("symbolic link") { fs::create_symlink("other", temporary); }
  SECTION("hard link") { fs::create_hard_link(folder / "other", temporary); }
  SECTION("pipe") { mkfifo(temporary.c_str(), 0600); }
  save(folder / "a", "new");
  CHECK(load(folder / "a") == "new");
  CHECK(load(folder / "other") == "untouched");
  CHECK(folder.entries() == 2);
}

TEST_CASE("a pipe is read within the limit, and never replaced") {
  const Folder folder;
  const std::string path = folder / "pipe", text(20000, 'x');
  REQUIRE(mkfifo(path.c_str(), 0600) == 0);
  const std::size_t limit = GENERATE(20000, 19999);
  std::thread writer([&] { std::ofstream(path) << text; });
  std::string loaded;
  const std::string status = status_of([&] { loaded = load(path, limit); });
  writer.join();
  CHECK(status == (limit == text.size() ? "ok" : "limit_exceeded"));
  CHECK((status != "ok" || loaded == text));
  CHECK(status_of([&] { save(path, "x", replacing()); }) == "io_error");
}

#endif
