#include "sayso/scorers/conformity.hpp"

#include "scorers/summary.hpp"

namespace sayso {
namespace {

class ConformitySummary final : public Summary {
 public:
  explicit ConformitySummary(Codebook universal)
      : Summary({1, universal.size(), universal.size(), false}), universal_(std::move(universal)) {}
  Matrix statistics(const Matrix& frames) const override { return cell_counts(universal_, frames); }
  Matrix vector(const Matrix& statistics) const override { return histogram(statistics); }

 private:
  Codebook universal_;
};

}  // namespace

std::shared_ptr<const Summary> load_conformity(const ScorerSource& source) {
  return std::make_shared<ConformitySummary>(Codebook(source.tensors.matrix(
      source.name("codewords"), source.settings.codewords, source.input_columns)));
}

}  // namespace sayso
