#include "scorers/onnx.hpp"

#include <algorithm>
#include <cmath>

#include "sayso/random.hpp"
#include "scorers/summary.hpp"

namespace sayso {
namespace {

// Strides leave a shorter input so few steps that their deviation may not be a number.
constexpr std::size_t kLeastFrames = 32;
constexpr std::size_t kMaxDimensions = 4096;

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

Matrix embed(const OnnxSession& session, const std::string& output, const Matrix& frames) {
  Matrix input = frames;
  while (input.rows() < kLeastFrames) input.append(frames);
  const auto length = static_cast<std::int64_t>(input.rows());
  if (has_nemo_inputs(session)) input = transpose(input);
  Matrix embedding = session.run(input, length, output);
  check(
      std::all_of(embedding.begin(), embedding.end(), [](float v) { return std::abs(v) < 1e15F; }),
      "the network gives values that are not numbers, or are out of all range");
  return embedding;
}

Matrix noise(std::size_t rows, std::size_t cols) {
  Random random(1, rows);
  Matrix frames(rows, cols);
  for (float& value : frames) value = static_cast<float>(random.uniform(-2, 2));
  return frames;
}

}  // namespace

std::shared_ptr<const Summary> load_onnx(const ScorerSource& source) {
  const std::size_t width = source.input_columns;
  std::shared_ptr<const Summary>& shared = source.shared["onnx/" + std::to_string(width)];
  if (shared) return shared;
  const OnnxSession session(source.tensors.get(kOnnxFile, ElementType::u8).bytes.text());
  const std::string output = embedding_output(session);
  // Files often leave their shapes open, so two trial runs say more than they do.
  const Matrix first = embed(session, output, noise(kLeastFrames, width));
  const Matrix second = embed(session, output, noise(kLeastFrames * 3 / 2, width));
  const std::size_t size = first.size();
  check(
      size >= 2 && size <= kMaxDimensions && second.size() == size,
      "this is not a speaker network: it must give 2 to 4096 values, whatever the input's length");
  check(!std::equal(first.begin(), first.end(), second.begin()),
        "the network gives the same output for different inputs");
  return shared = embedding_summary(size, [session, output, size](const Matrix& frames) {
           Matrix embedding = embed(session, output, frames);
           check(embedding.size() == size, "the network's output varies in size");
           return embedding;
         });
}

}  // namespace sayso
