// A pretrained speaker network in an ONNX file. docs/neural-models.md says which files serve.
#pragma once

#include "scorers/onnx_runtime.hpp"

namespace sayso {

/// The tensor in which a Model holds the file.
constexpr const char* kOnnxFile = "onnx/file";

/// NeMo's networks take [1, bands, frames] and a length, and the others [1, frames, bands].
inline bool has_nemo_inputs(const OnnxSession& session) { return session.inputs().size() == 2; }

}  // namespace sayso
