// The training speech, analysed once and held as frames.
#pragma once

#include "model_data.hpp"
#include "parallel.hpp"
#include "sayso/random.hpp"
#include "sayso/training/train.hpp"

namespace sayso {

/// A session's speech, as recorded or in one augmented copy.
struct Take {
  Matrix frames;
  Band band = kWide;       ///< The widest that it has.
  float speech_share = 1;  ///< Below one if pauses are kept.
};

struct Session {
  std::vector<Take> takes;  ///< The first is as recorded.

  /// A take that has `band`, or null. Half the time it is the first such, and otherwise any.
  const Take* draw(Band band, Random& random) const;
};

struct Speaker {
  std::string name;
  std::size_t source = 0;
  std::vector<Session> sessions;
  std::size_t frames = 0;  ///< As recorded.
};

using Speakers = std::vector<const Speaker*>;

/// What every stage of training works with.
struct Workshop {
  const Pipeline& pipeline;
  Workers workers;

  const Recipe& recipe() const { return pipeline.recipe; }
  /// A generator of its own for each job, so that results do not depend on the threads.
  Random random(std::size_t stage, std::size_t job) const {
    return Random(recipe().training.seed, (std::uint64_t{stage} << 32) + job);
  }
};

/// The speakers who have speech, by name. Throws unless there are enough to calibrate on.
std::vector<Speaker> analyse_corpus(const Workshop& shop, const std::vector<Recording>& recordings,
                                    const std::vector<Audio>& noise);

Speakers all_of(const std::vector<Speaker>& speakers);
Speakers without(const Speakers& speakers, const Speakers& left_out);

/// Up to `count` speakers, from each source in turn; in a source, those with most speech first.
Speakers spread_over_sources(Speakers speakers, std::size_t count);

}  // namespace sayso
