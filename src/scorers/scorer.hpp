// A scorer measures the distance from test speech to a client, and to the background speakers.
//
//   blocks of frames -> evidence -> fit() -> statistics, which a voiceprint stores -> Reference
//   blocks of frames -> evidence -> probe() -> what is held against a Reference
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "scorers/input.hpp"
#include "storage/tensors.hpp"

namespace sayso {

class Summary;

/// Summaries that are the same in both bands, so that a network is loaded once.
using SharedSummaries = std::map<std::string, std::shared_ptr<const Summary>>;

/// Where a scorer finds what training made for it.
struct ScorerSource {
  ScorerSource(const ScorerSettings& scorer, const char* band, const Tensors& all,
               SharedSummaries& loaded)
      : settings(scorer),
        tensors(all),
        shared(loaded),
        input_columns(InputTransform(scorer.input).columns()),
        path(std::string(band) + "/" + scorer.name + "/") {}

  std::string name(const char* tensor) const { return "scorer/" + path + tensor; }
  /// Tensors under "cohort/" are outside the fingerprint, so a product can refit them.
  std::string cohort_name(const char* tensor) const { return "cohort/" + path + tensor; }

  const ScorerSettings& settings;
  const Tensors& tensors;
  SharedSummaries& shared;
  std::size_t input_columns;
  std::string path;
};

/// A client in the form that scores fastest.
class Reference {
 public:
  virtual ~Reference() = default;
  virtual float distance(const Matrix& probe) const = 0;
  /// The distance of each background speaker's speech from this client.
  virtual std::vector<float> background_distances() const = 0;

  /// A point of unit length, as `scale` times `values`, whose distance is 1 - point . probe.
  struct Direction {
    const std::int8_t* values = nullptr;
    float scale = 0;
  };
  /// For a scorer whose direction_size() is not zero.
  virtual Direction direction() const { return {}; }
};

/// Immutable. It must outlive its References.
class Scorer {
 public:
  struct Shape {
    std::size_t rows, cols;
    bool large;  ///< Whether a voiceprint stores it as integers.
  };

  explicit Scorer(const ScorerSource& source);
  virtual ~Scorer() = default;

  const ScorerSettings& settings() const { return settings_; }
  /// The background speakers' names, in the order of their distances.
  const std::vector<std::string>& background() const { return background_; }

  Matrix evidence(MatrixView block) const { return summarise(input_(block)); }
  /// Adds `more` to `total`, which may be empty.
  virtual void merge(Matrix& total, const Matrix& more) const = 0;

  virtual Shape statistics_shape() const = 0;
  virtual Matrix fit(Matrix evidence) const = 0;
  /// Statistics of the speech of both, each of whose frames counts as its weight says.
  virtual Matrix combine(const Matrix& a, float a_weight, const Matrix& b,
                         float b_weight) const = 0;
  virtual std::unique_ptr<const Reference> reference(const Matrix& statistics) const = 0;

  /// If its references are Directions, which a gallery can index, how many values they have.
  virtual std::size_t direction_size() const { return 0; }

  /// False for a sound that got past speech detection, if this scorer can tell that it is no voice.
  virtual bool hears_speech(const Matrix& /*evidence*/) const { return true; }
  virtual Matrix probe(Matrix evidence) const = 0;
  /// The distances from a probe to `count` background speakers from `first` on.
  virtual void to_background(const Matrix& probe, std::size_t first, std::size_t count,
                             float* distances) const = 0;

 private:
  virtual Matrix summarise(Matrix frames) const = 0;

  ScorerSettings settings_;
  InputTransform input_;
  std::vector<std::string> background_;
};

/// Without background tensors, the scorer has no background speakers.
std::unique_ptr<const Scorer> load_scorer(const ScorerSource& source);
std::unique_ptr<const Scorer> load_vq_scorer(const ScorerSource& source);
std::unique_ptr<const Scorer> load_vector_scorer(const ScorerSource& source);

/// Every value that a scorer's "type" may have.
std::vector<std::string> scorer_types();

}  // namespace sayso
