// What every C function does at the boundary: check pointers, convert structs, catch exceptions.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>

#include "sayso.h"
#include "sayso/sayso.hpp"

struct sayso_model {
  sayso::Model value;
};
struct sayso_voiceprint {
  sayso::Voiceprint value;
};
struct sayso_enrollment {
  sayso::Enrollment value;
};
struct sayso_utterance {
  sayso::Utterance value;
};
struct sayso_gallery {
  sayso::Gallery value;
};
struct sayso_candidates {
  std::vector<sayso::Candidate> value;
};

namespace sayso::capi {

template <class Action>
sayso_status guard(Action action) noexcept {
  try {
    action();
    return SAYSO_OK;
  } catch (const Error& error) {
    return sayso_set_last_error(static_cast<sayso_status>(error.status()), error.what());
  } catch (const std::bad_alloc&) {
    return sayso_set_last_error(SAYSO_OUT_OF_MEMORY, "out of memory");
  } catch (const std::length_error&) {
    return sayso_set_last_error(SAYSO_LIMIT_EXCEEDED, "a size is larger than memory can be");
  } catch (const std::exception& error) {
    return sayso_set_last_error(SAYSO_INTERNAL_ERROR, error.what());
  } catch (...) {
    return sayso_set_last_error(SAYSO_INTERNAL_ERROR, "an unknown exception");
  }
}

template <class T>
T* given(T* pointer, const char* name) {
  if (pointer == nullptr) throw Error(Status::null_pointer, std::string("`") + name + "` is null");
  return pointer;
}

/// The pointer argument, which must not be null.
#define SAYSO_GIVEN(argument) ::sayso::capi::given(argument, #argument)
/// What a handle argument wraps.
#define SAYSO_VALUE(handle) (SAYSO_GIVEN(handle)->value)

/// Sets `*handle` to null, and then to a new handle of what `make` returns.
template <class Handle, class Make>
sayso_status create(Handle** handle, Make make) noexcept {
  return guard([&] {
    *given(handle, "the handle to fill") = nullptr;
    *handle = new Handle{make()};
  });
}

// No release has had smaller structs than this one's, so a smaller size is a mistake.
template <class Struct>
void check_size(const Struct* value, const char* name) {
  if (given(value, name)->size < sizeof(Struct) || value->size > 4096) {
    throw Error(Status::invalid_argument,
                std::string("the size in `") + name + "` is wrong; start from its _INIT macro");
  }
}

/// A struct from a later release is taken if all that it has added is zero: what it asks for is
/// never ignored.
template <class Struct>
const Struct& read(const Struct* value, const char* name) {
  check_size(value, name);
  const auto* bytes = reinterpret_cast<const unsigned char*>(value);
  if (std::any_of(bytes + sizeof(Struct), bytes + value->size,
                  [](unsigned char byte) { return byte != 0; })) {
    throw Error(Status::newer_format,
                std::string("`") + name + "` asks for what only a newer sayso can do");
  }
  return *value;
}

/// Zeroes all of a struct that is to be filled but its size.
template <class Struct>
Struct& cleared(Struct* value, const char* name) {
  check_size(value, name);
  std::memset(reinterpret_cast<unsigned char*>(value) + sizeof value->size, 0,
              value->size - sizeof value->size);
  return *value;
}

inline bool flag(std::int64_t value, const char* name) {
  if (value != 0 && value != 1)
    throw Error(Status::invalid_argument, std::string("`") + name + "` must be 0 or 1");
  return value == 1;
}

inline Overwrite to_overwrite(std::int32_t value) {
  return flag(value, "overwrite") ? Overwrite::yes : Overwrite::no;
}
inline const char* or_empty(const char* text) { return text != nullptr ? text : ""; }

AudioView to_view(const sayso_audio* audio);
SearchOptions to_options(const sayso_options* options);
void fill(sayso_result& to, const Result& from);

/// Clears `result` before anything else can fail, then fills it with what `decide` returns.
template <class Decide>
sayso_status answer(sayso_result* result, Decide decide) noexcept {
  // Even a struct with the wrong size must not go on saying "accept".
  if (result != nullptr && result->size >= offsetof(sayso_result, score))
    result->decision = SAYSO_INSUFFICIENT;
  return guard([&] {
    fill(cleared(result, "result"), Result());
    fill(*result, decide());
  });
}

/// The "ask the size, then fill" of what `make` returns.
template <class Make>
sayso_status copy_out(void* buffer, std::size_t capacity, std::size_t* size, Make make) noexcept {
  return guard([&] {
    *SAYSO_GIVEN(size) = 0;
    const auto bytes = make();
    *size = bytes.size();
    if (buffer == nullptr) return;
    require(capacity >= bytes.size(), "the buffer is too small; `size` has what is needed",
            Status::buffer_too_small);
    if (!bytes.empty()) std::memcpy(buffer, bytes.data(), bytes.size());
  });
}

}  // namespace sayso::capi
