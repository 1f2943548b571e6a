#include "sayso/scorers/network.hpp"

#include <numeric>

#include "kernels/dense.hpp"
#include "kernels/layers.hpp"
#include "scorers/summary.hpp"

namespace sayso {
namespace {

using kernels::kPanel;

enum class Operation : std::uint32_t { convolution, depthwise, pool };

// A row of the tensor "network/layers".
struct Description {
  Operation operation;
  std::uint32_t inputs, outputs, taps, stride, relu;
  std::uint32_t add_back;  // If not zero, adds the input of the layer this many back, itself first.
};

struct Layer : Description {
  std::vector<std::int16_t> packed;
  Matrix filter, scale, bias;
  std::size_t slot = 0;  // Of the workspace, for its output.
};

constexpr std::size_t kMaxLayers = 256, kMaxChannels = 4096, kMaxTaps = 15, kMaxAddBack = 3;

void check(bool condition) {
  require(condition, "the network's layers do not fit together", Status::invalid_network);
}

Layer load_layer(const Description& description, const Tensors& tensors, const std::string& name) {
  Layer layer{description, {}, {}, {}, {}, 0};
  check(layer.inputs > 0 && layer.inputs <= kMaxChannels && layer.inputs % 2 == 0);
  check(layer.outputs > 0 && layer.outputs <= kMaxChannels && layer.outputs % kPanel == 0);
  check(layer.taps <= kMaxTaps && layer.taps % 2 == 1 && layer.stride >= 1 && layer.stride <= 4);
  if (layer.operation != Operation::convolution) {
    check(layer.inputs % kPanel == 0 && layer.stride == 1 && layer.relu == 0 &&
          layer.add_back == 0);
    check(layer.outputs == layer.inputs * (layer.operation == Operation::pool ? 2 : 1));
    if (layer.operation == Operation::pool) return layer;
  }
  layer.bias = Matrix(tensors.matrix(name + "bias", 1, layer.outputs));
  if (layer.operation == Operation::depthwise) {
    layer.filter = transpose(tensors.matrix(name + "weight", layer.outputs, layer.taps));
    return layer;
  }
  check(layer.operation == Operation::convolution);
  const std::size_t depth = std::size_t{layer.inputs} * layer.taps;
  const auto* weights =
      tensors.get(name + "weight", ElementType::i8, layer.outputs, depth).as<std::int8_t>();
  layer.scale = Matrix(tensors.matrix(name + "weight.scale", 1, layer.outputs));
  layer.packed.resize(layer.outputs * depth);
  std::int16_t* next = layer.packed.data();
  for (std::size_t panel = 0; panel < layer.outputs; panel += kPanel) {
    for (std::size_t k = 0; k < depth; k += 2) {
      for (std::size_t o = panel; o < panel + kPanel; ++o)
        next = std::copy_n(weights + o * depth + k, 2, next);
    }
  }
  return layer;
}

// Gives each layer the first slot in which it overwrites nothing that is still to be read. A
// convolution has read all of its input before it writes, and reads a residual where it writes.
void assign_slots(std::vector<Layer>& layers) {
  std::vector<std::size_t> free_from;  // By slot: the first layer that may write it.
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const auto slot = std::find_if(free_from.begin(), free_from.end(),
                                   [&](std::size_t first) { return first <= i; });
    layers[i].slot = slot - free_from.begin();
    if (slot == free_from.end()) free_from.emplace_back();
    std::size_t& first = free_from[layers[i].slot];
    for (std::size_t reader = i + 1; reader < layers.size(); ++reader) {
      if (reader == i + 1 || layers[reader].add_back == reader - i)
        first = layers[reader].operation == Operation::convolution ? reader : reader + 1;
    }
  }
}

std::size_t output_rows(const Layer& layer, std::size_t input_rows) {
  return layer.operation == Operation::pool ? 1 : (input_rows - 1) / layer.stride + 1;
}

// A window of taps is a run of consecutive rows, so the padded input serves as it lies.
void convolve(const Layer& layer, MatrixView input, const float* residual, std::int16_t* integers,
              float* output) {
  const std::size_t depth = input.cols * layer.taps, padding = layer.taps / 2 * input.cols;
  const std::size_t size = input.rows * input.cols;
  // The largest input with which no sum of products can overflow 32 bits.
  const auto largest = static_cast<float>(std::min<std::size_t>(32767, (1U << 24) / depth - 1));
  const float unit = std::max(kernels::max_magnitude(input.data, size), 1e-20F) / largest;
  std::fill_n(integers, padding, 0);
  kernels::quantise(input.data, size, 1 / unit, integers + padding);
  std::fill_n(integers + padding + size, padding, 0);
  kernels::convolve({layer.packed.data(), depth, layer.outputs, layer.scale.data(),
                     layer.bias.data(), layer.relu != 0},
                    integers, layer.stride * input.cols, output_rows(layer, input.rows), unit,
                    residual, output);
}

// All that one pass writes, in one allocation: a system allocator tends to keep one large block
// for the next pass, where it hands several small ones back to be faulted in again.
class Activations {
 public:
  Activations(const std::vector<Layer>& layers, std::size_t rows) : ends_(layers.size() + 1) {
    for (const Layer& layer : layers) {
      ends_[0] = std::max(ends_[0], (rows + layer.taps) * layer.inputs * sizeof(std::int16_t));
      rows = output_rows(layer, rows);
      ends_[layer.slot + 1] = std::max(ends_[layer.slot + 1], rows * layer.outputs * sizeof(float));
    }
    ends_[0] += 63 - (ends_[0] + 63) % 64;
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    bytes_.resize(ends_.back());
  }
  std::int16_t* integers() { return reinterpret_cast<std::int16_t*>(bytes_.data()); }
  float* output(const Layer& layer) { return reinterpret_cast<float*>(&bytes_[ends_[layer.slot]]); }

 private:
  std::vector<std::size_t> ends_;  // Of the integers, then of each slot.
  Bytes bytes_;
};

}  // namespace

struct Network::Layers : std::vector<Layer> {};

Network Network::load(const void* bytes, std::size_t size) {
  return Network(read_safetensors(SharedBytes(bytes, size)));
}

Network::Network(const Tensors& tensors) {
  const Tensor& table =
      tensors.get("network/layers", ElementType::u32, kAnySize, sizeof(Description) / 4);
  check(table.rows > 0 && table.rows <= kMaxLayers);
  auto layers = std::make_shared<Layers>();
  bool pooled = false;
  for (std::size_t i = 0; i < table.rows; ++i) {
    const Layer& layer = layers->emplace_back(
        load_layer(table.as<Description>()[i], tensors, "network/" + std::to_string(i) + "/"));
    check(i == 0 || layer.inputs == (*layers)[i - 1].outputs);
    check(layer.add_back <= std::min(kMaxAddBack, i + 1));
    for (std::size_t back = 0; back < layer.add_back; ++back) {
      const Layer& spanned = (*layers)[i - back];
      check(spanned.stride == 1 && spanned.operation != Operation::pool);
      check(back + 1 < layer.add_back || spanned.inputs == layer.outputs);
    }
    pooled = pooled || layer.operation == Operation::pool;
  }
  check(pooled);
  assign_slots(*layers);
  layers_ = std::move(layers);
}

std::size_t Network::inputs() const { return layers_->front().inputs; }
std::size_t Network::outputs() const { return layers_->back().outputs; }

Matrix Network::embed(MatrixView frames) const {
  require(frames.rows > 0 && frames.cols == inputs(), "the network needs frames of its own width");
  if (frames.stride != frames.cols) return embed(Matrix(frames));
  Activations workspace(*layers_, frames.rows);
  std::vector<MatrixView> inputs = {frames};  // Of each layer so far.
  for (const Layer& layer : *layers_) {
    const MatrixView input = inputs.back();
    float* output = workspace.output(layer);
    if (layer.operation == Operation::pool) {
      kernels::pool(input, output);
    } else if (layer.operation == Operation::depthwise) {
      kernels::filter_channels(input, layer.filter, layer.bias.data(), output);
    } else {
      const float* residual =
          layer.add_back == 0 ? nullptr : inputs[inputs.size() - layer.add_back].data;
      convolve(layer, input, residual, workspace.integers(), output);
    }
    inputs.push_back({output, output_rows(layer, input.rows), layer.outputs, layer.outputs});
  }
  return Matrix(inputs.back());
}

std::shared_ptr<const Summary> load_network(const ScorerSource& source) {
  std::shared_ptr<const Summary>& shared = source.shared["network"];
  if (shared) return shared;
  const Network network(source.tensors);
  require(network.inputs() == source.input_columns, "the network takes frames of another width",
          Status::invalid_network);
  return shared = embedding_summary(
             network.outputs(), [network](const Matrix& frames) { return network.embed(frames); });
}

}  // namespace sayso
