// Layers share memory, so networks of any shape are held against plain loops that keep every
// output.
#include "sayso/scorers/network.hpp"

#include "storage/quantised.hpp"
#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace sayso;
using namespace signals;

namespace {

enum Operation : std::uint32_t { kConvolution, kDepthwise, kPool };

struct LayerRow {
  std::uint32_t operation, inputs, outputs, taps, stride, relu, add_back;
};

Matrix pooled(const Matrix& input) {
  Matrix both = column_means(input);
  Matrix deviations = column_variances(input);
  for (float& value : deviations) value = std::sqrt(std::max(value, 1e-4F));
  both.append(deviations);
  both.resize(1, both.size());
  return both;
}

Matrix filtered(const LayerRow& layer, const Matrix& weights, const Matrix& bias,
                const Matrix& input) {
  Matrix output((input.rows() - 1) / layer.stride + 1, layer.outputs);
  for (std::size_t t = 0; t < output.rows(); ++t) {
    for (std::size_t o = 0; o < layer.outputs; ++o) {
      float sum = bias[0][o];
      for (std::size_t k = 0; k < layer.taps; ++k) {
        const std::size_t row = t * layer.stride + k - layer.taps / 2;
        if (row >= input.rows()) continue;
        if (layer.operation == kDepthwise) sum += weights[o][k] * input[row][o];
        for (std::size_t i = 0; layer.operation == kConvolution && i < layer.inputs; ++i)
          sum += weights[o][k * layer.inputs + i] * input[row][i];
      }
      output[t][o] = layer.relu != 0 ? std::max(sum, 0.0F) : sum;
    }
  }
  return output;
}

}  // namespace

TEST_CASE("a network with overlapping residuals matches plain loops") {
  const std::vector<LayerRow> layers = {
      {kConvolution, 6, 32, 3, 2, 1, 0},  {kDepthwise, 32, 32, 5, 1, 0, 0},
      {kConvolution, 32, 32, 3, 1, 1, 1}, {kConvolution, 32, 32, 1, 1, 0, 3},
      {kConvolution, 32, 32, 3, 1, 1, 3}, {kDepthwise, 32, 32, 3, 1, 0, 0},
      {kConvolution, 32, 32, 1, 1, 0, 2}, {kConvolution, 32, 64, 5, 3, 1, 0},
      {kPool, 64, 128, 1, 1, 0, 0},       {kConvolution, 128, 32, 1, 1, 0, 0}};
  const Matrix wider = normal_matrix(GENERATE(1, 17), 8, 1);
  const MatrixView frames = wider.view().middle_cols(1, 6);

  Tensors tensors;
  tensors.put("network/layers", ElementType::u32, layers.size(), 7, layers.data());
  std::vector<Matrix> values = {Matrix(frames)};
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const LayerRow& layer = layers[i];
    if (layer.operation == kPool) {
      values.push_back(pooled(values[i]));
      continue;
    }
    const bool mixes = layer.operation == kConvolution;
    const std::string name = "network/" + std::to_string(i) + "/";
    const Matrix bias = normal_matrix(1, layer.outputs, 20 + i);
    Matrix weights = normal_matrix(layer.outputs, layer.taps * (mixes ? layer.inputs : 1), 40 + i);
    for (float& weight : weights) weight /= std::sqrt(static_cast<float>(weights.cols()));
    tensors.put(name + "bias", bias);
    put_rounded(tensors, name + "weight", weights, mixes ? ElementType::i8 : ElementType::f32);
    weights = get_rounded(tensors, name + "weight", weights.rows(), weights.cols());
    Matrix output = filtered(layer, weights, bias, values[i]);
    for (std::size_t n = 0; layer.add_back != 0 && n < output.size(); ++n)
      output.data()[n] += values[i + 1 - layer.add_back].data()[n];
    values.push_back(std::move(output));
  }

  const Network network(tensors);
  on_every_target([&] { CHECK(largest_difference(network.embed(frames), values.back()) < 5e-3); });
}
