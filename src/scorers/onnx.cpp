#include "scorers/onnx.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/dense.hpp"
#include "sayso/random.hpp"
#include "scorers/summary.hpp"

namespace sayso {
namespace {

constexpr const char* kFile = "onnx/file";
// Strides leave a shorter input so few steps that their deviation may not be a number.
constexpr std::size_t kLeastFrames = 32;
constexpr std::size_t kMaxDimensions = 4096;
// An odd length, so that strides and pooling meet a ragged end.
constexpr std::size_t kWitnessFrames = 49;
constexpr float kLeastAgreement = 0.99F;

void check(bool condition, const char* message) {
  require(condition, message, Status::invalid_network);
}

std::string embedding_output(const OnnxSession& session) {
  const std::vector<std::string>& names = session.outputs();
  for (const std::string& name : names) {
    if (names.size() == 1 || name == "embs" || name == "embedding") return name;
  }
  throw Error(Status::invalid_network,
              "none of the network's outputs is named \"embs\" or \"embedding\"");
}

Matrix embed(const OnnxSession& session, const Matrix& frames) {
  Matrix input = frames;
  while (input.rows() < kLeastFrames) input.append(frames);
  const auto length = static_cast<std::int64_t>(input.rows());
  if (has_nemo_inputs(session)) input = transpose(input);
  Matrix embedding = session.run(input, length, embedding_output(session));
  check(
      std::all_of(embedding.begin(), embedding.end(), [](float v) { return std::abs(v) < 1e15F; }),
      "the network gives values that are not numbers, or are out of all range");
  return embedding;
}

Matrix embed_noise(const OnnxSession& session, std::size_t rows, std::size_t cols) {
  Random random(1, rows);
  Matrix frames(rows, cols);
  for (float& value : frames) value = static_cast<float>(random.uniform(-2, 2));
  Matrix embedding = embed(session, frames);
  make_unit(embedding);
  return embedding;
}

// What the network made of noise in training. Processors differ in its last bits, so it lies
// outside the fingerprint.
std::string witness_name(std::size_t width) { return "calibration/onnx/" + std::to_string(width); }

}  // namespace

void put_onnx(std::string_view file, std::size_t width, Tensors& tensors) {
  const OnnxSession session(file);
  // Files often leave their shapes open, so two trial runs say more than they do.
  const Matrix witness = embed_noise(session, kWitnessFrames, width);
  const Matrix other = embed_noise(session, kLeastFrames, width);
  check(
      witness.size() >= 2 && witness.size() <= kMaxDimensions && other.size() == witness.size(),
      "this is not a speaker network: it must give 2 to 4096 values, whatever the input's length");
  check(!std::equal(witness.begin(), witness.end(), other.begin()),
        "the network gives the same output for different inputs");
  tensors.put_text(kFile, file);
  tensors.put(witness_name(width), witness);
}

std::shared_ptr<const Summary> load_onnx(const ScorerSource& source) {
  const std::size_t width = source.input_columns;
  std::shared_ptr<const Summary>& shared = source.shared[witness_name(width)];
  if (shared) return shared;
  const MatrixView then = source.tensors.matrix(witness_name(width), 1);
  const std::size_t size = then.cols;
  const OnnxSession session(source.tensors.get(kFile, ElementType::u8).bytes.text());
  // Releases differ on some operators: 1.29 changed the average pooling of CAM++. The voiceprints
  // and thresholds of one do not hold under the other.
  const Matrix now = embed_noise(session, kWitnessFrames, width);
  check(now.size() == size && kernels::dot(now.data(), then.data, size) >= kLeastAgreement,
        "the network does not give what it gave when the Model was trained: use the release of "
        "ONNX Runtime that trained it, or train and enroll again");
  return shared = embedding_summary(size, [session, size](const Matrix& frames) {
           Matrix embedding = embed(session, frames);
           check(embedding.size() == size, "the network's output varies in size");
           return embedding;
         });
}

}  // namespace sayso
