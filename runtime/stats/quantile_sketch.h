#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace qsc::stats {

/// Observations that are within 0.4% of each other.
struct Bin {
  std::int64_t weight = 0;
  double least = 0;
  double greatest = 0;

  void add(const Bin& other) {
    least = weight == 0 ? other.least : std::min(least, other.least);
    greatest = std::max(greatest, other.greatest);
    weight += other.weight;
  }
};

inline constexpr unsigned binBits = 8;
inline constexpr std::size_t binsInOctave = std::size_t{1} << binBits;

/// Rises with the value, which is not negative. A double's exponent and the top of its mantissa need no logarithm.
[[nodiscard]] inline std::size_t binOf(double value) {
  constexpr unsigned mantissaBits = 52;
  return value > 0 ? std::bit_cast<std::uint64_t>(value) >> (mantissaBits - binBits) : 0;
}

/// The place, from 1, of the least of `total` observations that a share `p` of them do not exceed.
[[nodiscard]] std::int64_t rankOf(double p, std::int64_t total);
/// That observation, or one at most 0.4% above it; 0 if there are none. The bins rise.
[[nodiscard]] double quantileOf(std::span<const Bin> bins, double p);

/// Any number of values in bounded memory, whatever their order: 6 KB for each power of two that they touch.
class QuantileSketch {
 public:
  /// `value` is not negative. It counts as `weight` observations.
  void add(double value, std::int64_t weight);

  /// Those that are not empty, rising.
  [[nodiscard]] std::vector<Bin> bins() const;

  void clear();

 private:
  using Octave = std::vector<Bin>;

  Octave& octave(int exponent);

  std::vector<Octave> octaves_;
  int firstExponent_ = 0;
  std::int64_t zeros_ = 0;
};

}  // namespace qsc::stats
