#include "io/source.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace sayso::io {

Source::Source(const std::string& path) {
  if (path == "-") {
    file_.emplace();
  } else {
    file_.emplace(path);
  }
  name_ = file_->name();
  size_ = file_->size();
}

Source::Source(const void* bytes, std::size_t size)
    : name_("audio in memory"),
      size_(static_cast<std::int64_t>(size)),
      kept_(static_cast<const std::uint8_t*>(bytes)),
      kept_size_(size) {
  require(bytes != nullptr || size == 0, "the bytes to decode are null", Status::null_pointer);
}

std::size_t Source::keep(std::size_t count) {
  while (file_ && kept_size_ < count) {
    if (kept_size_ == head_.size()) head_.resize(std::min(count, 2 * kept_size_ + 4096));
    kept_ = head_.data();
    const std::size_t done = read_file_at(static_cast<std::int64_t>(kept_size_),
                                          head_.data() + kept_size_, head_.size() - kept_size_);
    kept_size_ += done;
    if (done == 0) {
      file_.reset();
      size_ = static_cast<std::int64_t>(kept_size_);
    }
  }
  return kept_size_;
}

bool Source::keep_all(std::size_t max_bytes) { return keep(max_bytes + 1) <= max_bytes; }

Owned<AVIOContext> Source::stream() {
  constexpr int kBufferBytes = 32768;
  position_ = 0;
  auto* buffer = static_cast<std::uint8_t*>(av_malloc(kBufferBytes));
  if (buffer == nullptr) throw std::bad_alloc();
  AVIOContext* made =
      avio_alloc_context(buffer, kBufferBytes, 0, this, read, nullptr, is_pipe() ? nullptr : seek);
  if (made == nullptr) av_free(buffer);
  return own(made);
}

void Source::rethrow() const {
  if (failure_) std::rethrow_exception(failure_);
}

void Source::fail(const std::string& cause, Status status) const {
  rethrow();  // A failure to read is the real cause of whatever FFmpeg made of it.
  throw Error(status, name_ + ": " + cause);
}

std::size_t Source::read_file_at(std::int64_t offset, std::uint8_t* data, std::size_t size) {
  if (offset != file_position_) {
    if (size_ && offset >= *size_) return 0;  // A damaged header can point anywhere.
    file_->seek(offset);
  }
  const std::size_t done = file_->read(data, size);
  file_position_ = offset + static_cast<std::int64_t>(done);
  return done;
}

int Source::read(void* opaque, std::uint8_t* data, int size) noexcept {
  Source& self = *static_cast<Source*>(opaque);
  const auto wanted = static_cast<std::size_t>(size);
  std::size_t done = 0;
  if (self.position_ < static_cast<std::int64_t>(self.kept_size_)) {
    done = std::min(wanted, self.kept_size_ - static_cast<std::size_t>(self.position_));
    std::memcpy(data, self.kept_ + self.position_, done);
  } else if (self.file_ && !self.stop_at_kept_) {
    try {
      done = self.read_file_at(self.position_, data, wanted);
    } catch (...) {
      self.failure_ = std::current_exception();
      return AVERROR(EIO);
    }
  }
  self.position_ += static_cast<std::int64_t>(done);
  return done == 0 ? AVERROR_EOF : static_cast<int>(done);
}

std::int64_t Source::seek(void* opaque, std::int64_t offset, int whence) noexcept {
  Source& self = *static_cast<Source*>(opaque);
  if ((whence & AVSEEK_SIZE) != 0) return *self.size_;
  whence &= ~AVSEEK_FORCE;
  const std::int64_t base = whence == SEEK_END   ? *self.size_
                            : whence == SEEK_CUR ? self.position_
                                                 : 0;
  if (offset < -base || offset > INT64_MAX - base) return AVERROR(EINVAL);
  return self.position_ = base + offset;
}

}  // namespace sayso::io
