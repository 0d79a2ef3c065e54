#pragma once

#include "runtime/kernel/paper_time.h"
#include "runtime/kernel/retry.h"
#include "runtime/state/clock_waits.h"

namespace qsc::runtime {

/// What the fixed step does to events, summed over the measuring period.
struct StepTotals {
  Count events = 0;
  Count late = 0;
  Count shared = 0;
  Count delays = 0;
  double lateness = 0;
  double delayTime = 0;
  Count inThisTick = 0;
  bool tickIsShared = false;
  Time lastDue = -1;
};

/// Model time. It never goes back, but for CLEAR, and no event is due before it, unless the step is fixed.
struct Clock {
  explicit Clock(double ticksPerUnit) : paper(ticksPerUnit) {}

  [[nodiscard]] Time elapsed(Time until, Time since) const {
    return traits().ticksPerUnit != 0 ? paper.difference(until, since) : until - since;
  }
  /// When a delay that begins now ends.
  [[nodiscard]] Time endOf(Time delay, abi::Delay kind) {
    return traits().ticksPerUnit != 0 && kind == abi::Delay::OnPaper ? paper.sum(now, delay) : now + delay;
  }
  /// The same for what was left of one.
  [[nodiscard]] Time endOfRest(Time left) { return traits().ticksPerUnit != 0 ? paper.resumed(now, left) : now + left; }
  /// No blocked test has to be tried again when it moves.
  [[nodiscard]] bool movesFreely() const { return !traits().retriesOnClock || retries.first == nullptr; }

  Time now = 0;
  Time horizon = never;  ///< It can move this far with nothing else to see to.
  PaperTime paper;
  RetryChain retries;
  ClockWaits waits;
  Time periodStart = 0;  ///< Of measuring.
  Time endTime = never;
  Time nextSnapshot = never;
  bool warmingUp = false;
  StepTotals steps;
};

}  // namespace qsc::runtime
