#pragma once

#include <optional>

#include "runtime/stats/moments.h"

namespace qsc::stats {

/// The difference between two means, from pairs of which either half may be missing.
class PairedMeans {
 public:
  void add(std::optional<double> one, std::optional<double> other);

  /// Whether any pair had just one half. If none had, the mean of the pairs' differences says it all.
  [[nodiscard]] bool hasGaps() const { return one_.count() + other_.count() > 2 * differences_.count(); }
  /// NaN if either has no value.
  [[nodiscard]] double difference() const;
  /// Of the 95% interval; NaN if either has fewer than two values.
  [[nodiscard]] double halfWidth() const;

 private:
  Moments one_;
  Moments other_;
  Moments pairedOne_;
  Moments pairedOther_;
  Moments differences_;
};

}  // namespace qsc::stats
