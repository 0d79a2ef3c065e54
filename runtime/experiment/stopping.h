#pragma once

#include <span>

#include "runtime/experiment/sums.h"
#include "runtime/stats/shape.h"

namespace qsc::experiment {

/// Decides when `--precision` has been reached: the interval is narrow enough in every scenario, and can be believed.
class StoppingRule {
 public:
  StoppingRule(const Plan& plan, const Columns& columns);

  /// After each replication that is added to `sums`.
  void note(std::size_t scenario, const Sums& sums);
  /// After each whole round of the scenarios. Throws UsageError if the metric cannot exist.
  [[nodiscard]] bool stops(std::span<const Sums> scenarios);

  /// As of the last round.
  [[nodiscard]] PrecisionVerdict verdict() const { return verdict_; }
  /// A forecast.
  [[nodiscard]] double shareDone(std::span<const Sums> scenarios) const;

 private:
  [[nodiscard]] PrecisionVerdict judge(const Sums& sums, const stats::Shape& shape) const;
  [[nodiscard]] double allowedFor(double value) const;
  [[nodiscard]] bool isRandom(const Sums& sums) const;

  const Plan& plan_;
  const Columns& columns_;
  std::string path_;  ///< In upper case.
  std::size_t columnsSearched_ = 0;
  std::optional<std::size_t> metric_;
  std::vector<stats::Shape> shapes_;
  std::vector<std::int64_t> noted_;  ///< The replications that each shape has.
  std::int64_t nextLook_;
  PrecisionVerdict verdict_ = PrecisionVerdict::TooFew;
};

}  // namespace qsc::experiment
