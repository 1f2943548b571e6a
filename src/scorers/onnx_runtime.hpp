// ONNX Runtime, loaded when it is first needed, so that the library builds and runs without it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sayso/matrix.hpp"

namespace sayso {

/// A network that runs on the calling thread, from any number of threads at once. Everything throws
/// Status::invalid_network with the runtime's own words if the runtime objects.
class OnnxSession {
 public:
  /// Throws Status::runtime_missing, and says how to get the runtime, if there is none.
  explicit OnnxSession(std::string_view file);

  const std::vector<std::string>& inputs() const { return inputs_; }
  const std::vector<std::string>& outputs() const { return outputs_; }
  /// Empty if the file does not have the key.
  std::string metadata(const char* key) const;

  /// One output, which must be of floats, as one row. The first input is `values` as a batch of
  /// one; a second, if the network has one, is `length`.
  Matrix run(const Matrix& values, std::int64_t length, const std::string& output) const;

 private:
  std::shared_ptr<void> session_;
  std::vector<std::string> inputs_, outputs_;
};

}  // namespace sayso
