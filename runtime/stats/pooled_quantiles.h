#pragma once

#include <array>
#include <deque>
#include <map>

#include "runtime/stats/quantile_sketch.h"

namespace qsc::stats {

/// Quantiles of the observations of many runs together. Those of one run may depend on each other, so the runs are
/// dealt into groups, and the interval comes from how the groups differ in their share below the quantile (Woodruff's
/// method). Memory is bounded, whatever the number of runs.
class PooledQuantiles {
 public:
  static constexpr std::size_t groups = 20;

  struct Quantile {
    double value = 0;
    double halfWidth = 0;                    ///< Of the 95% interval; NaN with fewer than two groups.
    std::size_t groupsAbove = 0;             ///< Those with a greater observation.
    std::array<double, groups> residuals{};  ///< How many more each group has up to the value than its size suggests.
  };

  /// Returns false, changing nothing, if there would be too many observations to count.
  [[nodiscard]] bool add(std::int64_t run, std::span<const Bin> bins);

  /// `runsDiffer` keeps the interval at least as wide as independent observations would. There must be an observation.
  [[nodiscard]] Quantile quantile(double p, bool runsDiffer) const;

  [[nodiscard]] bool empty() const { return total_ == 0; }
  [[nodiscard]] std::size_t bytes() const { return cells_.size() * sizeof(Cell) + octaves_.size() * sizeof(Octave); }

 private:
  struct Cell {
    Bin all;
    std::array<std::int64_t, groups> weights{};
  };
  using Octave = std::array<std::uint32_t, binsInOctave>;  ///< A place in `cells_`, from 1; 0 for an empty bin.

  /// Rising, for as long as `visit` returns true.
  void forEachCell(const auto& visit) const;
  [[nodiscard]] double valueAt(double p) const;

  std::map<std::size_t, Octave> octaves_;
  std::deque<Cell> cells_;
  std::array<std::int64_t, groups> sizes_{};
  std::int64_t total_ = 0;
};

/// Of `one` less `other`, where the same runs went into the same groups of both.
[[nodiscard]] double halfWidthOfDifference(const PooledQuantiles::Quantile& one,
                                           const PooledQuantiles::Quantile& other);

}  // namespace qsc::stats
