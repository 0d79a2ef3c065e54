#pragma once

#include <array>
#include <cstdint>

namespace qsc::stats {

/// The skewness and the tails of a sample, which say whether Student's interval can be believed for its mean.
class Shape {
 public:
  void add(double value, std::int64_t times = 1);

  /// The spread does not come from a handful of the values, and there are enough to even out their skewness.
  [[nodiscard]] bool suitsStudent() const;

 private:
  double origin_ = 0;             ///< The first value.
  std::array<double, 5> sums_{};  ///< Of the powers of the deviations from it.
};

}  // namespace qsc::stats
