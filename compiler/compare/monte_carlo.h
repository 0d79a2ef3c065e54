#pragma once

#include <cstddef>
#include <vector>

namespace qsc::compare {

/// The share of reports that the model did produce which are called different.
inline constexpr double significance = 0.002;

/// Tests whether a report could be one more replication, over all of its figures at once. The report and the
/// replications are scored by one rule, so the rank of its worst score among theirs is an exact p-value, whatever the
/// figures' distributions and dependence. See docs/reference/compare.md.
class MonteCarloTest {
 public:
  /// Needs at least two replications.
  explicit MonteCarloTest(std::size_t replications) : worst_(replications + 1) {}

  /// Returns the published value's score: its distance from the median, over that of the second farthest value on its
  /// side plus `unit`, the smallest step of the figure.
  double add(double published, std::vector<double> replications, double unit);

  [[nodiscard]] double pValue() const;
  /// Whether there are enough replications for the p-value to reach the significance level.
  [[nodiscard]] bool isExact() const;
  /// With too few replications, the report must rank first and also fail a t test with Bonferroni's correction.
  [[nodiscard]] bool rejects() const;

 private:
  /// The highest score of each replication, and last the report's.
  std::vector<double> worst_;
  std::size_t figures_ = 0;
  double largestT_ = 0;
};

}  // namespace qsc::compare
