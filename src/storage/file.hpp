/// @file
/// Whole files, read within a limit and written all or nothing. Paths are UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "sayso/buffer.hpp"

namespace sayso {

/// An open file or pipe, unbuffered, so that no copy of its bytes is left unwiped. Every Error
/// names the file and the cause.
class InputFile {
 public:
  /// Standard input, which is left open.
  InputFile();
  /// Opens `path`. @throws Error file_not_found, or io_error, as for a folder.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Reads up to `size` bytes, waiting only for the first. Returns how many; 0 at the end.
  std::size_t read(void* data, std::size_t size);
  /// Reads `size` bytes, or as many as come before the end.
  std::size_t fill(void* data, std::size_t size);
  /// Moves to `offset` from the start, in a file that has a size().
  void seek(std::int64_t offset);
  /// The length in bytes when it was opened; nothing for a pipe or a device.
  std::optional<std::int64_t> size() const { return size_; }
  /// The path, or "standard input".
  const std::string& name() const { return name_; }

 private:
  std::string name_;
  int descriptor_ = 0;
  bool owned_ = false;
  std::optional<std::int64_t> size_;
};

/// The content of a file or a pipe.
/// @throws Error file_not_found, io_error, or limit_exceeded past `max_bytes`; each names the file.
Bytes read_file(const std::string& path, std::size_t max_bytes);

/// The same, for a file of which `start` has been read already.
Bytes read_rest(InputFile& file, std::size_t max_bytes, Bytes start = {});

/// How write_file() saves.
struct WriteOptions {
  bool overwrite = false;  ///< Whether an existing file may be replaced.
  bool secret = false;     ///< Mode 0600 from the first byte. Windows uses the folder's ACL.
  /// Called while other savers of this path, in any process, are locked out. May throw to cancel,
  /// and may read the path, but must not save to it.
  std::function<void()> before_replace;
};

/// Saves `size` bytes atomically and durably: after a kill, a power cut or a full disk, the path
/// holds the old content or the new. Savers of one path take turns. A symbolic link is kept, and
/// what it points to is replaced.
///
/// The bytes go first to `.NAME.sayso-tmp` beside the file. If a kill leaves that behind, the next
/// save of the path removes it.
/// @throws Error file_exists, file_not_found (no such folder) or io_error; each names the file.
void write_file(const std::string& path, const void* data, std::size_t size,
                const WriteOptions& options);

}  // namespace sayso
