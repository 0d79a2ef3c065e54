#include "runtime/scheduler/world_scheduler.h"

#include "runtime/scheduler/clock.h"
#include "runtime/scheduler/watchdog.h"

namespace qsc::runtime {

Transaction* WorldScheduler::next(Instance& run) {
  if (--run.watchdog.fuel == 0) [[unlikely]]
    poll(run, true);

  Transaction* next = nullptr;
  if (run.agenda.current.empty()) {
    const bool freely = run.clock.movesFreely();
    if (freely) next = run.agenda.future.takeLone(run.clock.horizon, run.clock.now);
    if (next == nullptr && !(freely && advanceToTie(run)) && !advanceClock(run)) [[unlikely]]
      return nullptr;
  }
  return next != nullptr ? next : &run.agenda.current.takeFront();
}

[[gnu::cold]] void WorldScheduler::alterPriority(Instance& run, Transaction& member, Count priority) {
  const bool isReady = member.where == Where::Current;
  if (isReady) run.agenda.current.remove(member);
  member.put(Field::Priority, priority);
  if (isReady) run.agenda.current.putBehind(member);
}

}  // namespace qsc::runtime
