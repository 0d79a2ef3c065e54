#pragma once

#include <span>
#include <vector>

#include "runtime/abi/entry_points.h"

namespace qsc::runtime {

/// A value that is constant from each of some times to the next, and may repeat with a period.
class Timetable {
 public:
  /// The times start at 0, rise, and stay below the period. A period of 0 means no repetition.
  Timetable(std::span<const Time> times, std::span<const double> values, Time period);

  /// Goes to the interval that holds `now`. Fails if the period is lost in the rounding of so late a time.
  void seek(Time now);
  /// The same, but quick when `now` is in the next interval.
  void advanceTo(Time now);

  [[nodiscard]] double value() const { return valueIn(interval_); }
  [[nodiscard]] std::span<const double> values() const { return values_; }
  [[nodiscard]] double lowest() const { return lowest_; }
  /// Infinity if there is none.
  [[nodiscard]] Time nextChange() const { return startOf(interval_ + 1); }
  /// When the integral of the value from `now`, which is in the current interval, reaches `area`; infinity if never.
  [[nodiscard]] Time timeToReach(Time now, double area) const;

 private:
  [[nodiscard]] Time startOf(Count interval) const;
  [[nodiscard]] double valueIn(Count interval) const { return values_[interval % std::ssize(values_)]; }

  std::span<const Time> times_;
  std::vector<double> values_;
  double lowest_;
  Time period_;
  double ticks_ = 1;  ///< In a unit of time, such that the times and the period are whole numbers of them.
  double areaOfPeriod_ = 0;
  Count interval_ = 0;  ///< Counted over all periods.
};

}  // namespace qsc::runtime
