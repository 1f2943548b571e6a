/// @file
/// A small convolutional network that maps frames to a speaker embedding, on the library's own
/// kernels. Its layers are data; docs/formats.md describes them.
#pragma once

#include <memory>

#include "sayso/matrix.hpp"

namespace sayso {

struct Tensors;

/// A loaded network. Immutable, and cheap to copy.
class Network {
 public:
  /// The network in a Model's bytes, or in a file that the network trainer exported.
  static Network load(const void* bytes, std::size_t size);
  /// For the library's own use.
  explicit Network(const Tensors& tensors);

  /// Values in an input frame.
  std::size_t inputs() const;
  /// Values in an embedding.
  std::size_t outputs() const;
  /// One row, from at least one frame.
  Matrix embed(MatrixView frames) const;

 private:
  struct Layers;
  std::shared_ptr<const Layers> layers_;
};

}  // namespace sayso
