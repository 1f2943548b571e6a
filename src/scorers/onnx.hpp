// A pretrained speaker network in an ONNX file. docs/neural-models.md says which files serve.
#pragma once

#include "scorers/onnx_runtime.hpp"
#include "storage/tensors.hpp"

namespace sayso {

/// Adds all that an "onnx" scorer loads, if `file` is a speaker network for frames of `width`
/// values.
void put_onnx(std::string_view file, std::size_t width, Tensors& tensors);

/// NeMo's networks take [1, bands, frames] and a length, and the others [1, frames, bands].
inline bool has_nemo_inputs(const OnnxSession& session) { return session.inputs().size() == 2; }

}  // namespace sayso
