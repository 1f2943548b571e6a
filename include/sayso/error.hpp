/// @file
/// How the library fails.
#pragma once

#include <stdexcept>
#include <string>

/// Speaker verification.
namespace sayso {

/// The cause of a failure. The values are those of the C ABI's `sayso_status`.
enum class Status {
  ok = 0,                 ///< No failure.
  invalid_argument = 1,   ///< A value outside its documented range.
  null_pointer = 2,       ///< A required pointer was null.
  out_of_memory = 3,      ///< An allocation failed.
  buffer_too_small = 4,   ///< The caller's buffer cannot hold the result.
  limit_exceeded = 5,     ///< Input past a documented limit.
  invalid_audio = 6,      ///< Samples that are not numbers, or a file that holds no audio.
  no_speech = 7,          ///< Audio in which nobody speaks.
  too_little_speech = 8,  ///< Not enough speech for a voiceprint.
  too_noisy = 9,          ///< Speech too close to the noise to enroll.
  clipped = 10,           ///< Audio too distorted to enroll.
  second_speaker = 11,    ///< Enrollment audio with another person in it.
  duplicate_audio = 12,   ///< Audio that the enrollment already has.
  update_refused = 13,    ///< New speech that is not surely the voiceprint's owner.
  file_not_found = 14,    ///< No such file.
  file_exists = 15,       ///< The file would be overwritten.
  io_error = 16,          ///< Reading or writing failed.
  damaged_data = 17,      ///< Stored bytes that are corrupt, cut short or of another kind.
  newer_format = 18,      ///< Stored bytes from a later release.
  model_mismatch = 19,    ///< A voiceprint that belongs to another Model.
  unknown_name = 20,      ///< No method, scorer or gallery member of that name.
  name_taken = 21,        ///< The gallery already has a member of that name.
  conflict = 22,          ///< The file changed since this gallery read it.
  invalid_recipe = 23,    ///< A recipe with a wrong key or value.
  invalid_list = 24,      ///< A list or score file that cannot be read.
  runtime_missing = 25,   ///< ONNX Runtime is needed and was not found.
  invalid_network = 26,   ///< A network file that is damaged or not the one expected.
  internal_error = 27,    ///< A fault in the library.
};

/// The enumerator's name, such as "no_speech"; "unknown" for any other value.
const char* status_name(Status status) noexcept;

/// What every function throws, other than `std::bad_alloc`. A rejected speaker is not an error.
class Error : public std::runtime_error {
 public:
  /// An error whose `message` names the cause in words that can be shown to a user.
  Error(Status status, const std::string& message) : std::runtime_error(message), status_(status) {}
  /// The cause, for programs.
  Status status() const noexcept { return status_; }

 private:
  Status status_;
};

/// Throws an Error unless `condition` holds. Write conditions so that NaN fails them.
inline void require(bool condition, const char* message, Status status = Status::invalid_argument) {
  if (!condition) throw Error(status, message);
}

}  // namespace sayso
