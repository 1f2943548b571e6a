#include "sayso/evaluation/open_test.hpp"

#include <unordered_map>

#include "evaluation/ranking.hpp"

namespace sayso {

OpenTest open_test(const Trials& development, const Trials& test, Thresholds thresholds) {
  using namespace evaluation;
  check(development);
  check(test);
  const bool per_client = thresholds == Thresholds::per_client;
  const double pooled = equal_error_threshold(rank(development, all_rows(development)));
  std::unordered_map<std::uint32_t, double> own;
  if (per_client) {
    for_each_client(development, [&](std::uint32_t client, const Rows& rows) {
      const Ranking ranking = rank(development, rows);
      if (ranking.has_both_kinds()) own[client] = equal_error_threshold(ranking);
    });
  }

  OpenTest result;
  std::size_t targets = 0, false_accepts = 0, false_rejects = 0;
  for_each_client(test, [&](std::uint32_t client, const Rows& rows) {
    const auto found = own.find(client);
    const double threshold = found == own.end() ? pooled : found->second;
    result.clients_without_threshold += per_client && found == own.end();
    for (const std::uint32_t row : rows) {
      const bool accepted = test.scores[row] > -infinity && test.scores[row] >= threshold;
      const bool is_target = test.is_target[row];
      targets += is_target;
      false_rejects += is_target && !accepted;
      false_accepts += !is_target && accepted;
    }
  });
  result.false_accept_rate = ratio(false_accepts, test.count - targets);
  result.false_reject_rate = ratio(false_rejects, targets);
  result.mean_error_rate = (result.false_accept_rate + result.false_reject_rate) / 2;
  return result;
}

}  // namespace sayso
