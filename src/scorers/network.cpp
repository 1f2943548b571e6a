#include "sayso/scorers/network.hpp"

#include <array>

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
};

constexpr std::size_t kMaxLayers = 256, kMaxChannels = 4096, kMaxTaps = 15, kMaxAddBack = 3;

void check(bool condition) {
  require(condition, "the network's layers do not fit together", Status::invalid_network);
}

Layer load_layer(const Description& description, const Tensors& tensors, const std::string& name) {
  Layer layer{description, {}, {}, {}, {}};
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

// A window of taps is a run of consecutive rows, so the padded input serves as it lies.
void convolve(const Layer& layer, MatrixView input, const float* residual,
              Buffer<std::int16_t>& integers, Matrix& output) {
  const std::size_t depth = input.cols * layer.taps, padding = layer.taps / 2 * input.cols;
  const std::size_t size = input.rows * input.cols;
  // The largest input with which no sum of products can overflow 32 bits.
  const auto largest = static_cast<float>(std::min<std::size_t>(32767, (1U << 24) / depth - 1));
  const float unit = std::max(kernels::max_magnitude(input.data, size), 1e-20F) / largest;
  if (integers.size() < size + 2 * padding) integers.resize(size + 2 * padding);
  std::fill_n(integers.data(), padding, 0);
  kernels::quantise(input.data, size, 1 / unit, integers.data() + padding);
  std::fill_n(integers.data() + padding + size, padding, 0);
  kernels::convolve({layer.packed.data(), depth, layer.outputs, layer.scale.data(),
                     layer.bias.data(), layer.relu != 0},
                    integers.data(), layer.stride * input.cols, output.rows(), unit, residual,
                    output.data());
}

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
  layers_ = std::move(layers);
}

std::size_t Network::inputs() const { return layers_->front().inputs; }
std::size_t Network::outputs() const { return layers_->back().outputs; }

Matrix Network::embed(MatrixView frames) const {
  require(frames.rows > 0 && frames.cols == inputs(), "the network needs frames of its own width");
  // Layer i reads slot i and writes slot i + 1, round a ring that reaches as far as a residual can.
  std::array<Matrix, kMaxAddBack + 1> ring;
  const auto slot = [&](std::size_t i) -> Matrix& { return ring[i % ring.size()]; };
  slot(0) = Matrix(frames);
  Buffer<std::int16_t> integers;
  for (std::size_t i = 0; i < layers_->size(); ++i) {
    const Layer& layer = (*layers_)[i];
    const Matrix& input = slot(i);
    Matrix& output = slot(i + 1);
    const bool pool = layer.operation == Operation::pool;
    output.resize(pool ? 1 : (input.rows() - 1) / layer.stride + 1, layer.outputs);
    if (pool) {
      kernels::pool(input, output.data());
    } else if (layer.operation == Operation::depthwise) {
      kernels::filter_channels(input, layer.filter, layer.bias.data(), output.data());
    } else {
      const float* residual = layer.add_back == 0 ? nullptr : slot(i + 1 - layer.add_back).data();
      convolve(layer, input, residual, integers, output);
    }
  }
  return Matrix(slot(layers_->size()).view());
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
