// The test side of a trial: frames become evidence, and evidence becomes probes.
#pragma once

#include "model_data.hpp"

namespace sayso {

/// The test side of trials, which makes a scorer's probe when a method first needs it.
class Test {
 public:
  explicit Test(const ModelData& model);
  virtual ~Test() = default;

  const ModelData& model() const { return *model_; }
  Probe& probe(Band in, std::size_t scorer);

  Band band = kWide;  ///< The widest that its speech has.
  float seconds = 0;  ///< Of speech.
  bool open = false;  ///< Whether more speech may follow, and be judged together with this.

 protected:
  void forget_probes();

 private:
  virtual Matrix evidence(Band in, std::size_t scorer) = 0;

  const ModelData* model_;
  std::array<std::vector<std::optional<Probe>>, 2> probes_;
};

/// Frames are summarised in blocks, and the last block is from a half to one and a half as long as
/// the others. So a block is final once half a block follows it, and is then never summarised
/// again.
class BlockEvidence {
 public:
  /// The first `settled` frames are the same in every later call.
  Matrix of(const Scorer& scorer, MatrixView frames, std::size_t block, std::size_t settled = 0);

 private:
  Matrix closed_;
  std::size_t closed_frames_ = 0;
};

/// A test on the frames of a stream.
class StreamTest final : public Test {
 public:
  explicit StreamTest(const ModelData& model) : Test(model) { reset(); }
  /// Looks at the first `count` frames, which must outlive the use of this.
  void look_at(const Speech& speech, std::size_t count, std::size_t settled);
  void reset();

 private:
  Matrix evidence(Band in, std::size_t scorer) override;

  const Speech* speech_ = nullptr;
  std::size_t count_ = 0, settled_ = 0;
  std::array<std::vector<BlockEvidence>, 2> blocks_;
};

}  // namespace sayso
