#pragma once

#include <vector>

#include "runtime/abi/entry_points.h"
#include "runtime/sequential/columns.h"

namespace qsc::runtime {

/// The channels of a facility or a storage, which serve first come, first served: a request starts when it has arrived
/// and a channel is free. That is Lindley's recursion for one channel, and Kiefer and Wolfowitz's for several.
class Servers {
 public:
  /// `least` and `most` are the extremes of the channels in use so far.
  void begin(Count capacity, Count least, Count most);
  void occupyUntil(Time end);

  /// When a request that arrives then would start. Only if that is before `end` is it started, and then `occupyUntil`
  /// must follow.
  [[nodiscard]] Time start(Time arrival, Time end);
  /// Turns arrivals into starts, for as long as those are before `end`. Returns how many they are.
  std::size_t serve(columns::Column times, const double* holds, Time end);
  /// Lets go those that end before `end`.
  void finish(Time end);

  [[nodiscard]] Count least() const { return least_; }
  [[nodiscard]] Count most() const { return most_; }

 private:
  void freeFirst();

  Count capacity_ = 0;
  Count least_ = 0;
  Count most_ = 0;
  std::vector<Time> busyUntil_;  ///< A heap, earliest first.
};

}  // namespace qsc::runtime
