#include <cmath>

#include "evaluation/trial_set.hpp"
#include "sayso/evaluation/f_test.hpp"
#include "sayso/evaluation/report.hpp"
#include "support/catch.hpp"

using namespace sayso;

TEST_CASE("the open test keeps the thresholds of the first session") {
  TrialSet first({2}, {0}), second({0.5, 3}, {0, 0, 0, 1.5});  // Client 0: a threshold of 1.
  first.add(1, {12}, {10});                                    // Client 1: 11. Pooled: 6.
  second.add(1, {12, 13}, {7, 8, 9, 10});
  const OpenTest own = open_test(first, second);
  CHECK(own.false_accept_rate == 0.125);
  CHECK(own.false_reject_rate == 0.25);
  CHECK(own.mean_error_rate == 0.1875);
  const OpenTest pooled = open_test(first, second, Thresholds::pooled);
  CHECK(pooled.false_accept_rate == 0.5);
  CHECK(pooled.false_reject_rate == 0.5);
}

TEST_CASE("a client that the first session lacks gets the pooled threshold, and is counted") {
  TrialSet second;
  second.add(5, {1.5}, {0.5});
  const OpenTest test = open_test(TrialSet({2}, {0}), second);
  CHECK(test.mean_error_rate == 0);
  CHECK(test.clients_without_threshold == 1);
}

TEST_CASE("no threshold of the open test accepts -inf") {
  const OpenTest test = open_test(TrialSet({1}, {-inf}), TrialSet({-5, -inf}, {-inf}));
  CHECK(test.false_accept_rate == 0);
  CHECK(test.false_reject_rate == 0.5);
}

TEST_CASE("the F-test gives the values worked by hand") {
  // With 2 degrees of freedom between groups, p = (1 + 2 F / df)^(-df / 2).
  const FTest three = f_test({{1, 2, 3}, {2, 3, 4}, {6, 7, 8}});
  CHECK(three.f == Approx(21));
  CHECK(three.df_between == 2);
  CHECK(three.df_within == 6);
  CHECK(three.p == Approx(1 / 512.0));
  // With 1 and 2, p = 1 - sqrt(F / (F + 2)).
  CHECK(f_test({{0, 2}, {1, 3}}).p == Approx(1 - std::sqrt(0.2)));
}

TEST_CASE("groups without variance differ for certain or not at all") {
  CHECK(f_test({{0.1, 0.1, 0.1}, {0.1, 0.1}}).p == 1);
  CHECK(f_test({{0, 0}, {1, 1}}).p == 0);
  CHECK(status_of([] { f_test({{0, 1}}); }) == "invalid_argument");
  CHECK(status_of([] { f_test({{0.0}, {1.0}}); }) == "invalid_argument");
  CHECK(status_of([] { f_test({{0, 1}, {1, undefined}}); }) == "invalid_argument");
}

TEST_CASE("systems are compared over the clients that they share") {
  const Evaluation a = evaluate(random_trials(1, 6, 4)), b = evaluate(random_trials(2, 4, 4));
  const std::vector<Comparison> comparisons = compare_systems({&a, &b, &a});
  REQUIRE(comparisons.size() == 4);
  CHECK(comparisons[0].clients == 4);
  CHECK(comparisons[1].clients == 6);
  CHECK(comparisons[1].test.p == Approx(1));
  CHECK(comparisons[3].systems.size() == 3);
}

TEST_CASE("names in a report stay text") {
  const TrialSet set = random_trials(1, 3, 4);
  const std::string name = "<script>\"&";
  const std::string page = html_report({{name, set, evaluate(set), {}, {name}}}, {name});
  CHECK_FALSE(mentions(page, "<script"));
  CHECK(mentions(page, "&#60;script&#62;&#34;&#38;"));
}

TEST_CASE("a report can be drawn of any scores") {
  for (const TrialSet& set : {TrialSet({-inf}, {-inf}), TrialSet({0}, {0}), TrialSet({7}, {-inf}),
                              TrialSet({1e308}, {-1e308}), TrialSet({1e-320}, {0})}) {
    const std::string page = html_report({{"edge", set, evaluate(set), {}, {}}});
    for (const char* broken : {"nan", "inf,", "inf ", "-,", ",- ", "\"-\""}) {
      CHECK_FALSE(mentions(page, broken));
    }
  }
}
