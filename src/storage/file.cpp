#include "storage/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "sayso/error.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace sayso {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxTransfer = 1 << 30;  // Some systems count a transfer in an int.

[[noreturn]] void fail(const std::string& path, const char* action, std::error_code cause) {
  const bool missing =
      cause == std::errc::no_such_file_or_directory || cause == std::errc::not_a_directory;
  throw Error(missing ? Status::file_not_found : Status::io_error,
              path + ": cannot " + action + ": " + cause.message());
}

[[noreturn]] void fail(const std::string& path, const char* action) {
  fail(path, action, {errno, std::generic_category()});
}

[[noreturn]] void refuse_existing(const std::string& path) {
  throw Error(Status::file_exists, path + ": already exists");
}

// The file system's form of a path that is not a folder.
fs::path checked(const std::string& path) {
  require(!path.empty(), "the file name is empty", Status::file_not_found);
  require(path.find('\0') == std::string::npos, "a file name holds a zero byte");
  fs::path native = fs::u8path(path);
  std::error_code ignored;
  if (fs::is_directory(native, ignored)) {
    throw Error(Status::io_error, path + ": is a folder, not a file");
  }
  return native;
}

// Where a save lands: the end of a chain of links, which need not exist yet.
fs::path destination(const std::string& path) {
  fs::path target = checked(path);
  std::error_code cause;
  // The system follows the links first, so that its rules on loops and on strangers' links hold.
  const fs::file_type type = fs::status(target, cause).type();
  if (type != fs::file_type::not_found && type != fs::file_type::regular) {
    if (cause) fail(path, "save", cause);
    throw Error(Status::io_error, path + ": cannot save: not a regular file");
  }
  for (int hops = 0; hops < 64 && fs::is_symlink(target, cause); ++hops) {
    target = target.parent_path() / fs::read_symlink(target, cause);
    if (cause) fail(path, "save", cause);
  }
  return target.has_parent_path() ? target : "." / target;
}

// Long names are cut to fit. Two that then share a temporary name merely take turns.
fs::path temporary_name(const fs::path& target) {
  std::string name = target.filename().u8string();
  std::size_t length = std::min<std::size_t>(name.size(), 200);
  while (length > 0 && (name[length] & 0xC0) == 0x80) --length;  // Not inside a character.
  return target.parent_path() / fs::u8path("." + name.substr(0, length) + ".sayso-tmp");
}

// A Draft is the temporary file of one save, and holding it is the lock on the target. Unless it
// is published, it is removed.
#ifdef _WIN32

class Draft {
 public:
  Draft(const std::string& path, const fs::path& target, bool /*secret*/)
      : path_(path), target_(fs::absolute(target)) {
    const fs::path name = temporary_name(target_);
    for (int denials = 0;; Sleep(2)) {
      DeleteFileW(name.c_str());  // Refused while a live saver holds it.
      file_ = CreateFileW(name.c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ, nullptr,
                          CREATE_NEW, FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
      if (file_ != INVALID_HANDLE_VALUE) return;
      const DWORD cause = GetLastError();
      // A file that is being deleted denies access for a moment.
      check(cause == ERROR_FILE_EXISTS || cause == ERROR_SHARING_VIOLATION ||
            (cause == ERROR_ACCESS_DENIED && ++denials < 100));
    }
  }
  ~Draft() {
    FILE_DISPOSITION_INFO remove{!published_};
    SetFileInformationByHandle(file_, FileDispositionInfo, &remove, sizeof remove);
    CloseHandle(file_);
  }

  void write(const char* data, std::size_t size) {
    for (DWORD done = 0; size > 0; data += done, size -= done) {
      check(WriteFile(file_, data, DWORD(std::min(size, kMaxTransfer)), &done, nullptr));
    }
    check(FlushFileBuffers(file_));
  }

  void publish(bool overwrite) {
    const std::wstring& name = target_.native();
    Bytes memory(sizeof(FILE_RENAME_INFO) + name.size() * sizeof(wchar_t));
    auto* info = reinterpret_cast<FILE_RENAME_INFO*>(memory.data());
    info->ReplaceIfExists = overwrite;
    info->FileNameLength = DWORD(name.size() * sizeof(wchar_t));
    name.copy(info->FileName, name.size());
    published_ = SetFileInformationByHandle(file_, FileRenameInfo, info, DWORD(memory.size()));
    if (!published_ && GetLastError() == ERROR_ALREADY_EXISTS) refuse_existing(path_);
    check(published_ && FlushFileBuffers(file_));
  }

 private:
  void check(bool done) const {
    if (!done) fail(path_, "save", {int(GetLastError()), std::system_category()});
  }

  std::string path_;
  fs::path target_;
  HANDLE file_ = INVALID_HANDLE_VALUE;
  bool published_ = false;
};

int open_for_reading(const fs::path& path) {
  return _wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
}
std::int64_t read_some(int file, void* data, std::size_t size) {
  return _read(file, data, unsigned(size));
}
std::int64_t move_to(int file, std::int64_t offset) { return _lseeki64(file, offset, SEEK_SET); }
std::optional<std::int64_t> size_of(int file) {
  struct _stat64 info;
  if (_fstat64(file, &info) != 0 || !(info.st_mode & _S_IFREG) || _telli64(file) != 0) return {};
  return info.st_size;
}

#else

// Repeats a system call that a signal interrupted.
template <class Call>
auto retry(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags, mode_t mode = 0)
      : value_(retry([&] { return open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode); })) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (value_ < 0) return;
    flock(value_, LOCK_UN);  // Closing is not enough if another thread has forked meanwhile.
    close(value_);
  }
  operator int() const { return value_; }

  // Unlike fcntl's locks, flock's also keep apart the threads of one process.
  bool lock() const {
    return retry([&] { return flock(value_, LOCK_EX); }) == 0;
  }

  bool is_named(const fs::path& path) const {
    struct stat held, named;
    return fstat(value_, &held) == 0 && lstat(path.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
  }

  bool sync() const {
#ifdef F_FULLFSYNC
    if (fcntl(value_, F_FULLFSYNC) == 0) return true;  // Apple's fsync stops at the drive's cache.
#endif
    return retry([&] { return fsync(value_); }) == 0 || errno == EINVAL || errno == ENOTSUP;
  }

 private:
  int value_;
};

// The temporary name is moved or removed only by one who has locked the file there and then seen
// that it still has that name. A file found there is never written to: it may be anyone's.
class Draft {
 public:
  Draft(const std::string& path, const fs::path& target, bool secret)
      : path_(path), target_(target), name_(temporary_name(target)), secret_(secret) {
    struct stat old;
    const mode_t mode = secret ? 0600 : stat(target.c_str(), &old) == 0 ? old.st_mode & 0777 : 0666;
    for (;;) {
      file_.emplace(name_, O_WRONLY | O_CREAT | O_EXCL, mode);  // O_EXCL follows no link.
      if (*file_ < 0) {
        check(errno == EEXIST);
        clear_the_name();
      } else if (!file_->lock()) {
        const std::error_code cause(errno, std::generic_category());
        unlink(name_.c_str());
        fail(path_, "lock", cause);
      } else if (file_->is_named(name_)) {
        return;
      }
    }
  }
  ~Draft() {
    if (!renamed_) unlink(name_.c_str());
  }

  void write(const char* data, std::size_t size) {
    // Puts back what the umask or the moment of creation left out. FAT has no modes, and refuses.
    struct stat old;
    if (secret_ || stat(target_.c_str(), &old) == 0) {
      fchmod(*file_, secret_ ? 0600 : old.st_mode & 0777);
    }
    while (size > 0) {
      const auto done = retry([&] { return ::write(*file_, data, std::min(size, kMaxTransfer)); });
      check(done > 0);
      data += done;
      size -= static_cast<std::size_t>(done);
    }
    check(file_->sync());
  }

  void publish(bool overwrite) {
    if (!overwrite && link(name_.c_str(), target_.c_str()) == 0) {
      unlink(name_.c_str());
    } else {
      // Without hard links (FAT, Android), the lock alone guards the gap between look and rename.
      if (!overwrite && (errno == EEXIST || access(target_.c_str(), F_OK) == 0)) {
        refuse_existing(path_);
      }
      check(std::rename(name_.c_str(), target_.c_str()) == 0);
    }
    renamed_ = true;
    const Descriptor folder(target_.parent_path(), O_RDONLY | O_DIRECTORY);
    // A drop folder may be written but not opened.
    if (folder < 0 ? errno != EACCES : !folder.sync()) fail(path_, "flush the folder after saving");
  }

 private:
  void check(bool done) const {
    if (!done) fail(path_, "save");
  }

  // Waits for the saver who holds the name, or removes what a dead one or a stranger left there.
  void clear_the_name() const {
    const std::string action = "remove " + name_.string();
    const auto is_foreign = [&] {
      struct stat info;
      return lstat(name_.c_str(), &info) == 0 && !S_ISREG(info.st_mode);
    };
    bool cleared;
    std::optional<Descriptor> held;
    if (is_foreign()) {
      // A link cannot be locked, so those who would remove it take turns on the folder.
      held.emplace(target_.parent_path(), O_RDONLY | O_DIRECTORY);
      cleared = *held >= 0 && held->lock() && (!is_foreign() || unlink(name_.c_str()) == 0);
    } else {
      held.emplace(name_, O_RDWR | O_NOFOLLOW | O_NONBLOCK);  // NFS locks only what is writable.
      if (*held < 0 && errno == EACCES) held.emplace(name_, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
      cleared =
          *held >= 0 && held->lock() && (!held->is_named(name_) || unlink(name_.c_str()) == 0);
    }
    if (!cleared && errno != ENOENT) fail(path_, action.c_str());
  }

  std::string path_;
  fs::path target_, name_;
  bool secret_;
  std::optional<Descriptor> file_;
  bool renamed_ = false;
};

int open_for_reading(const fs::path& path) {
  return retry([&] { return open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY); });
}

std::int64_t read_some(int file, void* data, std::size_t size) {
  for (;;) {
    const auto done = retry([&] { return read(file, data, size); });
    if (done >= 0 || errno != EAGAIN) return done;
    pollfd readable{file, POLLIN, 0};  // A parent process may leave standard input non-blocking.
    poll(&readable, 1, -1);
  }
}

std::int64_t move_to(int file, std::int64_t offset) { return lseek(file, offset, SEEK_SET); }

// Standard input that was partly read already counts as a pipe.
std::optional<std::int64_t> size_of(int file) {
  struct stat info;
  if (fstat(file, &info) != 0 || !S_ISREG(info.st_mode) || lseek(file, 0, SEEK_CUR) != 0) return {};
  return info.st_size;
}

#endif

}  // namespace

InputFile::InputFile() : name_("standard input"), size_(size_of(0)) {
#ifdef _WIN32
  _setmode(0, _O_BINARY);
#endif
}

InputFile::InputFile(const std::string& path) : name_(path), owned_(true) {
  const fs::path native = checked(path);
  descriptor_ = open_for_reading(native);
  if (descriptor_ < 0) fail(path, "open");
  size_ = size_of(descriptor_);
}

InputFile::~InputFile() {
  if (owned_) close(descriptor_);
}

std::size_t InputFile::read(void* data, std::size_t size) {
  const std::int64_t done = read_some(descriptor_, data, std::min(size, kMaxTransfer));
  if (done < 0) fail(name_, "read");
  return static_cast<std::size_t>(done);
}

std::size_t InputFile::fill(void* data, std::size_t size) {
  std::size_t used = 0;
  for (std::size_t done = 1; done > 0 && used < size; used += done)
    done = read(static_cast<char*>(data) + used, size - used);
  return used;
}

void InputFile::seek(std::int64_t offset) {
  if (move_to(descriptor_, offset) < 0) fail(name_, "seek");
}

Bytes read_file(const std::string& path, std::size_t max_bytes) {
  InputFile file(path);
  return read_rest(file, max_bytes);
}

Bytes read_rest(InputFile& file, std::size_t max_bytes, Bytes start) {
  const auto check_limit = [&](std::uint64_t size) {
    if (size <= max_bytes) return;
    throw Error(Status::limit_exceeded,
                file.name() + ": larger than the limit of " + std::to_string(max_bytes) + " bytes");
  };
  std::size_t used = start.size();
  const auto expected = std::max<std::uint64_t>(file.size().value_or(0), used);
  check_limit(expected);
  // One byte to spare shows the end, or that the limit is passed, without growing again.
  Bytes bytes = std::move(start);
  bytes.resize(static_cast<std::size_t>(expected) + 1);
  while (const std::size_t done = file.read(bytes.data() + used, bytes.size() - used)) {
    check_limit(used += done);
    if (used < bytes.size()) continue;
    const std::size_t room = used + std::min(used + 4096, max_bytes - used) + 1;
    bytes.reserve(room);
    bytes.resize(room);
  }
  bytes.resize(used);
  return bytes;
}

void write_file(const std::string& path, const void* data, std::size_t size,
                const WriteOptions& options) {
  require(data != nullptr || size == 0, "the bytes to save are null", Status::null_pointer);
  const fs::path target = destination(path);
  Draft draft(path, target, options.secret);
  std::error_code ignored;
  if (!options.overwrite && fs::exists(target, ignored)) refuse_existing(path);
  draft.write(static_cast<const char*>(data), size);
  if (options.before_replace) options.before_replace();
  draft.publish(options.overwrite);
}

}  // namespace sayso
