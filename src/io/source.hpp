/// @file
/// The bytes of a recording. FFmpeg gets these and never a name, so it has no name to interpret.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>

#include "io/ffmpeg.hpp"
#include "sayso/buffer.hpp"
#include "sayso/error.hpp"
#include "storage/file.hpp"

namespace sayso::io {

/// A file, a pipe or memory, whose first bytes can be read more than once.
class Source {
 public:
  /// A file or a pipe; "-" is standard input.
  explicit Source(const std::string& path);
  /// Bytes that outlive the Source.
  Source(const void* bytes, std::size_t size);

  /// What messages call it.
  const std::string& name() const { return name_; }
  /// Whether it can only be read forwards.
  bool is_pipe() const { return !size_; }

  /// Keeps at least the first `count` bytes, or all if there are fewer, and returns how many are
  /// kept. On a pipe, only before a stream has read past them.
  std::size_t keep(std::size_t count);
  /// The bytes that are kept.
  const std::uint8_t* kept() const { return kept_; }
  /// Reads a pipe to its end, so that it can seek. False if it holds more than `max_bytes`.
  bool keep_all(std::size_t max_bytes);
  /// While set, streams end where the kept bytes do, and so never wait.
  void stop_at_kept(bool stop) { stop_at_kept_ = stop; }

  /// A stream from the first byte, in place of any earlier one.
  Owned<AVIOContext> stream();
  /// Throws what went wrong inside a stream's callback, where it could not be thrown.
  void rethrow() const;
  /// Throws an Error that names the source.
  [[noreturn]] void fail(const std::string& cause, Status status = Status::invalid_audio) const;

 private:
  static int read(void* opaque, std::uint8_t* data, int size) noexcept;
  static std::int64_t seek(void* opaque, std::int64_t offset, int whence) noexcept;
  std::size_t read_file_at(std::int64_t offset, std::uint8_t* data, std::size_t size);

  std::string name_;
  std::optional<InputFile> file_;  // Absent once everything is kept.
  std::optional<std::int64_t> size_;
  Bytes head_;
  const std::uint8_t* kept_ = nullptr;
  std::size_t kept_size_ = 0;
  std::int64_t position_ = 0;
  std::int64_t file_position_ = 0;
  bool stop_at_kept_ = false;
  std::exception_ptr failure_;
};

}  // namespace sayso::io
