// Waiting for a facility or a storage no longer than a given time.

#include "runtime/blocks/movement.h"
#include "runtime/blocks/processes.h"

namespace qsc::runtime {
namespace {

void giveUp(Instance& run, Transaction& waiter, BlockNumber exit) {
  if (run.settings.watchEveryMove) run.observer->gaveUp(waiter);
  Entity& holder = *waiter.field<Entity*>(Field::Holder);
  if (waiter.where == Where::FacilityDelay) {
    ++as<Facility>(holder).gaveUp;
    as<Facility>(holder).delay.remove(waiter);
  } else {
    ++as<Storage>(holder).gaveUp;
    as<Storage>(holder).delay.remove(waiter);
  }
  waiter.put(Field::Executor, BlockNumber{0});
  putAhead(run, waiter, exit);
}

}  // namespace

Time qscCheckedTime(Instance& run, Time time, Site site) {
  checkDelay(run, time, site);
  return time;
}

bool qscIsWaiting(Transaction& active) {
  return active.where == Where::FacilityDelay || active.where == Where::StorageDelay;
}

void qscLimitWait(Instance& run, Transaction& active, Time patience, abi::Delay kind, BlockNumber exit) {
  if (patience == 0) return giveUp(run, active, exit);
  Transaction& timer = createAgent(run, entryFor(abi::SystemEntry::GiveUp), rank::giveUp);
  timer.number = exit;
  timer.partner() = &active;
  active.partner() = &timer;
  schedule(run, timer, patience, kind);
}

void qscGiveUp(Instance& run, Transaction& timer) {
  timer.partner()->partner() = nullptr;
  giveUp(run, *timer.partner(), static_cast<BlockNumber>(timer.number));
  recycle(run, timer);
}

void cancelTimer(Instance& run, Transaction& waiter) {
  Transaction& timer = *std::exchange(waiter.partner(), nullptr);
  if (timer.where == Where::Future) {
    run.agenda.future.cancel(timer);
  } else {
    run.agenda.current.remove(timer);
  }
  recycle(run, timer);
}

}  // namespace qsc::runtime
