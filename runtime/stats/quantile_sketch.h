#pragma once

#include <cstdint>
#include <vector>

namespace qsc::stats {

/// Quantiles of any number of values in bounded memory: 4 KB for each power of two that the values touch.
/// An answer is always one of the values added, at most 0.4% above the true quantile, whatever their order.
class QuantileSketch {
 public:
  /// `value` is not negative. It counts as `weight` observations.
  void add(double value, std::int64_t weight);

  /// The least value that a share `p` of the observations do not exceed; 0 if there are none.
  [[nodiscard]] double quantile(double p) const;

  void clear();

 private:
  struct Bucket {
    std::int64_t weight = 0;
    double greatest = 0;
  };
  using Octave = std::vector<Bucket>;

  Octave& octave(int exponent);

  std::vector<Octave> octaves_;
  int firstExponent_ = 0;
  std::int64_t zeros_ = 0;
  std::int64_t total_ = 0;
};

}  // namespace qsc::stats
