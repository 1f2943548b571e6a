// One scorer's view of every gallery member, side by side in memory, to find the few worth a full
// comparison.
#pragma once

#include "decision.hpp"

namespace sayso {

/// Rows follow the gallery's own. It is usable if the default method's first scorer is a cosine.
class ShortlistIndex {
 public:
  explicit ShortlistIndex(const ModelData& model);

  bool usable() const { return !bands_.empty(); }
  /// Makes room for one more, so that set() cannot fail.
  void reserve_one();
  /// Replaces a row, or adds the one after the last.
  void set(std::size_t row, const Profile& profile);
  void remove_last();
  /// The `count` rows nearest the test, in no order.
  std::vector<std::size_t> nearest(Test& test, std::size_t count) const;

 private:
  struct Entry {
    float scale = 0;  // Zero if the member lacks the band.
    CohortMoments moments;
  };
  struct InBand {
    std::size_t width = 0;
    Buffer<std::int8_t> values;
    Buffer<Entry> entries;
  };

  Term term_;
  std::vector<InBand> bands_;
};

}  // namespace sayso
