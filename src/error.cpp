#include "sayso/error.hpp"

#include <array>

namespace sayso {

const char* status_name(Status status) noexcept {
  static constexpr std::array names = {"ok",
                                       "invalid_argument",
                                       "null_pointer",
                                       "out_of_memory",
                                       "buffer_too_small",
                                       "limit_exceeded",
                                       "invalid_audio",
                                       "no_speech",
                                       "too_little_speech",
                                       "too_noisy",
                                       "clipped",
                                       "second_speaker",
                                       "duplicate_audio",
                                       "update_refused",
                                       "file_not_found",
                                       "file_exists",
                                       "io_error",
                                       "damaged_data",
                                       "newer_format",
                                       "model_mismatch",
                                       "unknown_name",
                                       "name_taken",
                                       "conflict",
                                       "invalid_recipe",
                                       "invalid_list",
                                       "runtime_missing",
                                       "invalid_network",
                                       "internal_error"};
  static_assert(names.size() == static_cast<std::size_t>(Status::internal_error) + 1);
  const auto index = static_cast<std::size_t>(status);
  return index < names.size() ? names[index] : "unknown";
}

}  // namespace sayso
