#pragma once

#include "runtime/blocks/movement.h"

/// How a facility changes hands.
namespace qsc::runtime {

void resumeWear(Instance& run, Facility& facility);
void pauseWear(Instance& run, Facility& facility);

inline void occupy(Instance& run, Facility& facility, Transaction& owner) {
  QSC_INVARIANT(facility.owner == nullptr);
  facility.owner = &owner;
  facility.busyOffset -= run.clock.now;
  if (traits().failures && facility.breakdowns) resumeWear(run, facility);
}

inline void vacate(Instance& run, Facility& facility) {
  facility.owner = nullptr;
  facility.busyOffset += run.clock.now;
  if (traits().failures && facility.breakdowns) pauseWear(run, facility);
}

inline void capture(Facility& facility, Transaction& owner) {
  ++facility.entries;
  ++owner.claims;
}

void growInterruptChain(Facility& facility);

/// Puts the owner on the interrupt chain. The caller gives the facility its next owner.
inline void interruptOwner(Instance& run, Facility& facility) {
  Transaction& victim = *facility.owner;
  suspend(run, victim);
  ++victim.preemptions();
  if (facility.interrupted.size() == facility.interrupted.capacity()) [[unlikely]]
    growInterruptChain(facility);
  if (facility.interrupted.size() == facility.interrupted.capacity()) __builtin_unreachable();
  facility.interrupted.push_back(&victim);
}

/// For a transaction that has just left an interrupt chain.
inline void endInterruption(Instance& run, Transaction& transaction) {
  if (--transaction.preemptions() > 0) return;
  if (transaction.where == Where::Suspended) {
    resume(run, transaction);
  } else if (transaction.where == Where::Stalled) {
    putBehind(run, transaction);
  }
}

/// Takes the transaction off the facility's interrupt chain for good. Returns false if it was not there.
bool withdraw(Instance& run, Facility& facility, Transaction& transaction);
/// The next owner of a facility that is unavailable or under repair, taken from its chain.
Transaction* takeContinuing(Instance& run, Facility& facility);

inline Transaction& admitFrom(Instance& run, Facility& facility, Chain& chain, Chain::Position position) {
  Transaction& waiter = chain.take(position);
  capture(facility, waiter);
  admit(run, waiter);
  return waiter;
}

/// Takes the next owner from its chain and sets it going. Returns null if there is none. GPSS/H hands over only
/// to one that was preempted: the others must ask again.
inline Transaction* takeNextOwner(Instance& run, Facility& facility) {
  if (!facility.usable()) [[unlikely]]
    return takeContinuing(run, facility);
  if (traits().has(Field::Preemptions)) {
    if (handsOver() && !facility.pending.empty())
      return &admitFrom(run, facility, facility.pending, facility.pending.start());
    if (!facility.interrupted.empty()) {
      Transaction* victim = facility.interrupted.back();
      facility.interrupted.pop_back();
      endInterruption(run, *victim);
      return victim;
    }
  }
  return !handsOver() || facility.delay.empty() ? nullptr
                                                : &admitFrom(run, facility, facility.delay, facility.delay.start());
}

}  // namespace qsc::runtime
