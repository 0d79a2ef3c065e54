#pragma once

#include <algorithm>
#include <vector>

#include "runtime/abi/entry_points.h"
#include "runtime/sequential/columns.h"

namespace qsc::runtime {

/// How many channels a facility or a storage has, and the extremes of the number in use so far.
struct Channels {
  void note(Count inUse) {
    least = std::min(least, inUse);
    most = std::max(most, inUse);
  }

  /// Nothing need then count the channels in use.
  [[nodiscard]] bool hasMetBothBounds() const { return least == 0 && most >= capacity; }

  Count capacity = 1;
  Count least = 0;
  Count most = 1;
};

/// Channels that serve first come, first served: a request starts when it has arrived and a channel is free. That is
/// Lindley's recursion for one channel, and Kiefer and Wolfowitz's for several.
class Servers {
 public:
  void begin(const Channels& channels, columns::Values busyUntil);
  /// Turns arrivals into starts, for as long as those are before `end`. Returns how many they are.
  std::size_t serve(columns::Column times, const double* holds, Time end);
  /// Lets go those that end before `end`.
  const Channels& finish(Time end);

 private:
  void occupyUntil(Time end);
  void freeFirst();
  /// When a request that arrives then would start. Only if that is before `end` is a channel made free for it.
  [[nodiscard]] Time start(Time arrival, Time end);

  Channels channels_;
  std::vector<Time> busyUntil_;  ///< A heap, earliest first.
};

}  // namespace qsc::runtime
