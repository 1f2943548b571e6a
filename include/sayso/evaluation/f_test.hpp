/// @file
/// Whether methods differ: the F-test of Chen, Millar and Wagner (section 4), a one-way analysis of
/// variance over the clients' equal-error rates.
#pragma once

#include <cstddef>
#include <vector>

#include "sayso/evaluation/metrics.hpp"

namespace sayso {

/// The outcome of a one-way analysis of variance of N values in k groups.
struct FTest {
  double f = undefined;        ///< The mean square between groups over that within them.
  double p = undefined;        ///< The chance of an F this large, were the groups' means equal.
  std::size_t df_between = 0;  ///< k - 1.
  std::size_t df_within = 0;   ///< N - k.
};

/// Tests two or more groups of finite values: none empty, and one at least with two values.
FTest f_test(const std::vector<std::vector<double>>& groups);

/// An F-test between systems.
struct Comparison {
  std::vector<std::size_t> systems;  ///< Which, as positions among those given.
  std::size_t clients = 0;           ///< The clients that have an EER under all of them.
  FTest test;                        ///< Over those clients' EERs.
};

/// Tests every pair of systems and then, of three or more, all together. A client has the same
/// index in each. Systems that share fewer than two clients are not compared.
std::vector<Comparison> compare_systems(const std::vector<const Evaluation*>& systems);

}  // namespace sayso
