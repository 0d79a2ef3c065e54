#include "runtime/engine/clock.h"

#include <bit>
#include <cmath>

#include "runtime/engine/movement.h"

namespace qsc::runtime {
namespace {

/// The first tick at or after `time`, allowing for rounding. It comes from a count of ticks, so it cannot drift.
Time tickFor(Time time, double dt) { return multipleOf(dt, std::ceil(time / dt * (1 - 1e-15) - 1e-9)); }

void countStepEffects(Instance& run, Time due, Time tick) {
  constexpr double rounding = 1e-9;
  StepTotals& totals = run.steps;
  const Count events = std::ssize(run.due);
  const double tolerance = rounding * run.settings.dt + 1e-15 * tick;
  totals.events += events;
  if (tick - due > tolerance) {
    totals.late += events;
    totals.lateness += static_cast<double>(events) * (tick - due);
  }
  if (tick != run.now) {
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

/// World draws each next transaction from those left, counted in their order. A Fenwick tree finds it.
void readyInWorldsOrder(Instance& run, std::span<Transaction* const> tied) {
  std::vector<std::uint32_t> left(tied.size() + 1);
  for (std::size_t node = 1; node < left.size(); ++node) left[node] = node & -node;
  random::WorldStream& stream = run.draws.world(1);
  for (auto count = static_cast<std::uint32_t>(tied.size()); count > 0; --count) {
    std::uint32_t before = stream.below(count);
    std::size_t index = 0;
    for (std::size_t span = std::bit_floor(tied.size()); span > 0; span /= 2) {
      if (index + span >= left.size()) continue;
      if (left[index + span] <= before) {
        index += span;
        before -= left[index];
      } else {
        --left[index + span];
      }
    }
    putBehind(run, *tied[index]);
  }
}

}  // namespace

void readyDue(Instance& run, std::span<Transaction*> due) {
  if (run.draws.isWorld() && !qscTraits.gpssH && due.size() > 1) {
    const auto agents = std::ranges::stable_partition(
        due, [](const Transaction* transaction) { return !transaction->is(Transaction::Agent); });
    readyInWorldsOrder(run, {due.begin(), agents.begin()});
    due = agents;
  }
  for (Transaction* transaction : due) putBehind(run, *transaction);
}

Time multipleOf(Time step, double count) {
  const double perUnit = std::round(1 / step);
  if (perUnit * step == 1) return count / perUnit;
  return PaperTime(abi::ticksWith(1, step)).snapped(count * step, count * step);
}

Time endOfRun(const Instance& run, Time length) {
  // On a copy, since a length such as a warm-up's says nothing of the model's own times.
  const Time end = length == never ? never : PaperTime(run.paper).sum(run.now, length);
  if (!qscTraits.stepped || end == never) return end;
  const Time tick = tickFor(end, run.settings.dt);
  return tick - end <= 1e-9 * run.settings.dt + 1e-15 * end ? tick : end;
}

void updateHorizon(Instance& run) {
  const bool eachStepMatters =
      qscTraits.stepped || qscTraits.integrates || run.settings.watchEveryMove || run.entriesLeft < uncounted / 2;
  run.horizon = eachStepMatters ? -1 : std::min(run.endTime, run.nextSnapshot);
}

void takeSnapshots(Instance& run, Time time, bool inclusive) {
  while (run.nextSnapshot < time || (inclusive && run.nextSnapshot == time)) {
    run.observer.snapshot();
    updateHorizon(run);
  }
}

bool advanceClock(Instance& run) {
  run.active = nullptr;
  if (run.entriesLeft <= 0) return false;
  const Time nextEvent = run.future.earliestTime();
  const bool waitsOnClock = qscTraits.stopsForWaits && run.clockRetries.first != nullptr;
  if (qscTraits.stopsForWaits && !waitsOnClock) run.clockWaits.forget();
  const Time due =
      waitsOnClock && run.clockWaits.alarm > run.now ? std::min(nextEvent, run.clockWaits.alarm) : nextEvent;
  const Time time = qscTraits.stepped && due != never ? std::max(run.now, tickFor(due, run.settings.dt)) : due;
  const Time before = run.now;
  run.due.clear();

  if (!qscTraits.integrates || !integrate(run, std::min(time, run.endTime))) {
    if (time == never && run.endTime == never) throw NothingLeftToHappen{};
    if (time > run.endTime) {
      takeSnapshots(run, run.endTime, false);
      run.now = run.endTime;
      return false;
    }
    takeSnapshots(run, time, false);
    if (due == nextEvent) run.future.takeAllAt(due, run.due);
    if (qscTraits.stepped) countStepEffects(run, due, time);
    run.now = time;
  }

  readyDue(run, run.due);
  if (run.now != before) {
    run.clockWaits.forget();
    wake(run, run.clockRetries);
  }
  if (run.settings.watchEveryMove) run.observer.clockMoved(run.due);
  return true;
}

}  // namespace qsc::runtime
