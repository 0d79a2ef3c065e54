#pragma once

#include <cstddef>
#include <span>

namespace qsc::stats {

/// MSER: how many of the first values to drop so that the mean of the rest has the least standard error. A short tail
/// can have a small spread by chance, so the last quarter is always kept.
[[nodiscard]] std::size_t mser(std::span<const double> values);

/// The beginning of a series, during which it has not reached the level of its second half.
struct Transient {
  std::size_t length = 0;
  bool significant = false;  ///< It is not just noise.
  bool noisy = false;        ///< The runs differ, so that its true end is hidden and lies later.
};

/// For how many values a series remembers where it was, if it starts away from its level; at most half the length.
/// However its mean looks in a few runs, it cannot have forgotten its start any sooner.
[[nodiscard]] std::size_t memoryOf(std::span<const std::span<const float>> runs, std::size_t length);

/// `runs` has the same series from two or more independent runs, of which the first `length` values count.
[[nodiscard]] Transient transientOf(std::span<const std::span<const float>> runs, std::size_t length);

}  // namespace qsc::stats
