#include "runtime/scheduler/fixed_step.h"

#include <cmath>

#include "runtime/scheduler/clock.h"

namespace qsc::runtime::fixed_step {
namespace {

/// The first tick at or after `time`, allowing for rounding. It comes from a count of ticks, so it cannot drift.
Time tickFor(Time time, double dt) { return multipleOf(dt, std::ceil(time / dt * (1 - 1e-15) - 1e-9)); }

}  // namespace

Time timeFor(const Instance& run, Time due) {
  return due == never ? never : std::max(run.clock.now, tickFor(due, run.settings.dt));
}

Time endOfRun(const Instance& run, Time end) {
  if (end == never) return end;
  const Time tick = tickFor(end, run.settings.dt);
  return tick - end <= 1e-9 * run.settings.dt + 1e-15 * end ? tick : end;
}

void countEffects(Instance& run, Time due, Time tick) {
  constexpr double rounding = 1e-9;
  StepTotals& totals = run.clock.steps;
  const Count events = std::ssize(run.agenda.due);
  const double tolerance = rounding * run.settings.dt + 1e-15 * tick;
  totals.events += events;
  if (tick - due > tolerance) {
    totals.late += events;
    totals.lateness += static_cast<double>(events) * (tick - due);
  }
  if (tick != run.clock.now) {
    totals.inThisTick = 0;
    totals.tickIsShared = false;
  } else if (!totals.tickIsShared && totals.inThisTick > 0 && due - totals.lastDue > tolerance) {
    totals.tickIsShared = true;
    totals.shared += totals.inThisTick;
  }
  totals.inThisTick += events;
  if (totals.tickIsShared) totals.shared += events;
  totals.lastDue = due;
}

}  // namespace qsc::runtime::fixed_step
