#pragma once

#include <algorithm>
#include <vector>

#include "runtime/kernel/event.h"

namespace qsc::runtime {

/// When the blocked tests that read the clock may come true. All are tried again whenever the clock moves, and each
/// that is refused again says so anew, so only the earliest time is kept.
struct ClockWaits {
  /// A formula of continuous variables, whose change of sign the integrator must find.
  struct Watch {
    Formula formula = nullptr;
    Transaction* waiter = nullptr;
    Count number = 0;  ///< The waiter's, since its cell may have gone to another.
  };

  void beginTest() {
    noted = never;
    watches.resize(refusedWatches);
  }
  /// The test was refused, so what it noted counts.
  void refuse(Time now) {
    alarm = alarm > now ? std::min(alarm, noted) : noted;
    refusedWatches = watches.size();
  }
  void forget() {
    alarm = never;
    watches.clear();
    refusedWatches = 0;
  }

  Time alarm = never;
  Time noted = never;  ///< By the test under way.
  std::vector<Watch> watches;
  std::size_t refusedWatches = 0;  ///< How many of the first.
};

}  // namespace qsc::runtime
