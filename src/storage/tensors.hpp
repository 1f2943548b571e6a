// Named two-dimensional tensors with text metadata, in the safetensors layout.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "sayso/matrix.hpp"

namespace sayso {

/// In the order of storage, widest first, which keeps every tensor aligned.
enum class ElementType { f32, u32, i16, i8, u8 };

/// Immutable bytes, kept alive by whoever holds a copy.
struct SharedBytes {
  SharedBytes() = default;
  explicit SharedBytes(Bytes bytes);
  /// A copy of `size` bytes.
  SharedBytes(const void* bytes, std::size_t count);
  /// Bytes that live as long as the program, aligned to eight.
  static SharedBytes borrow(std::string_view bytes);

  SharedBytes part(std::size_t first, std::size_t count) const;
  Bytes copy() const;
  std::string_view text() const { return {reinterpret_cast<const char*>(data.get()), size}; }

  std::shared_ptr<const std::uint8_t> data;
  std::size_t size = 0;
};

struct Tensor {
  ElementType type = ElementType::u8;
  std::size_t rows = 0;
  std::size_t cols = 0;
  SharedBytes bytes;

  template <class T>
  const T* as() const {
    return reinterpret_cast<const T*>(bytes.data.get());
  }
};

/// Stands for a dimension that the reader takes as it comes.
constexpr std::size_t kAnySize = ~std::size_t{0};

/// Readers throw Status::damaged_data for a tensor that is missing or of another type or shape.
struct Tensors {
  std::map<std::string, Tensor> tensors;
  std::map<std::string, std::string> metadata;

  bool has(const std::string& name) const { return tensors.count(name) != 0; }
  const std::string& text(const std::string& key) const;
  const Tensor& get(const std::string& name, ElementType type, std::size_t rows = kAnySize,
                    std::size_t cols = kAnySize) const;
  /// A float tensor, checked to hold only numbers of a sane size.
  MatrixView matrix(const std::string& name, std::size_t rows = kAnySize,
                    std::size_t cols = kAnySize) const;

  void put(const std::string& name, MatrixView matrix);
  void put(const std::string& name, ElementType type, std::size_t rows, std::size_t cols,
           const void* values);
  void put_text(const std::string& name, std::string_view bytes) {
    put(name, ElementType::u8, 1, bytes.size(), bytes.data());
  }
  /// Shares the tensors of `other` whose names begin with `prefix`.
  void take(const Tensors& other, std::string_view prefix);
};

/// The header lists the metadata first, in the order of its keys.
Bytes write_safetensors(const Tensors& tensors);

/// The tensors refer to `bytes` without a copy. `check_metadata` runs before any tensor is read.
Tensors read_safetensors(const SharedBytes& bytes,
                         const std::function<void(const Tensors&)>& check_metadata = {});

}  // namespace sayso
