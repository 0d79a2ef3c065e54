#include "runtime/entities/timetable.h"

#include <algorithm>
#include <cmath>

#include "runtime/kernel/error.h"
#include "runtime/kernel/event.h"
#include "runtime/kernel/paper_time.h"

namespace qsc::runtime {

Timetable::Timetable(std::span<const Time> times, std::span<const double> values, Time period)
    : times_(times), values_(values.begin(), values.end()), lowest_(std::ranges::min(values)), period_(period) {
  if (period_ == 0) return;
  ticks_ = abi::ticksWith(ticks_, period_);
  for (const Time time : times_) ticks_ = abi::ticksWith(ticks_, time);
  for (Count index = 0; index < std::ssize(times_); ++index) {
    areaOfPeriod_ += valueIn(index) * (startOf(index + 1) - startOf(index));
  }
}

Time Timetable::startOf(Count interval) const {
  const Count periods = interval / std::ssize(times_);
  if (periods > 0 && period_ == 0) return never;
  const Time start = static_cast<double>(periods) * period_ + times_[interval % std::ssize(times_)];
  return ticks_ == 1 ? start : PaperTime(ticks_).snapped(start, start);
}

void Timetable::seek(Time now) {
  constexpr double mostIntervals = 1e15;
  if (period_ != 0 && now / period_ * static_cast<double>(times_.size()) > mostIntervals) {
    failWith(0, "a timetable's period of % is too short for a clock as large as this", period_);
  }
  interval_ = period_ == 0 ? 0 : static_cast<Count>(now / period_) * std::ssize(times_);
  while (nextChange() <= now) ++interval_;
}

void Timetable::advanceTo(Time now) {
  if (nextChange() <= now) ++interval_;
  if (nextChange() <= now) seek(now);
}

Time Timetable::timeToReach(Time now, double area) const {
  Time skipped = 0;
  if (period_ != 0) {
    if (areaOfPeriod_ == 0) return never;
    skipped = std::floor(area / areaOfPeriod_) * period_;
    area = std::fmod(area, areaOfPeriod_);
  }
  for (Count interval = interval_; now != never; now = startOf(++interval)) {
    const double rate = valueIn(interval);
    if (rate == 0) continue;
    const double ahead = rate * (startOf(interval + 1) - now);
    if (area < ahead) return now + area / rate + skipped;
    area -= ahead;
  }
  return never;
}

}  // namespace qsc::runtime
