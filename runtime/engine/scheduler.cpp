// Whose turn it is.

#include "runtime/engine/clock.h"
#include "runtime/engine/movement.h"

namespace qsc::runtime {

namespace {

bool clockMovesFreely(const Instance& run) { return !qscTraits.retriesOnClock || run.clockRetries.first == nullptr; }

Transaction* activate(Instance& run, Transaction& transaction) {
  transaction.moveTo(Where::Moving);
  run.active = &transaction;
  return &transaction;
}

Transaction* nextInWorld(Instance& run) {
  if (--run.fuel == 0) [[unlikely]]
    poll(run, true);

  Transaction* next = nullptr;
  if (run.current.empty()) {
    const bool freely = clockMovesFreely(run);
    if (freely) next = run.future.takeLone(run.horizon, run.now);
    if (next == nullptr && !(freely && advanceToTie(run)) && !advanceClock(run)) [[unlikely]]
      return nullptr;
  }
  return next != nullptr ? next : &run.current.takeFront();
}

}  // namespace

Transaction* qscNextTransaction(Instance& run) {
  Transaction* next = qscTraits.gpssH ? nextInScan(run) : nextInWorld(run);
  if (next == nullptr) [[unlikely]]
    return nullptr;
  return activate(run, *next);
}

bool qscNoneIsReady(Instance& run) { return run.current.empty(); }

bool qscReadyArePlain(Instance& run) { return !run.current.indexed(); }

Transaction* qscTakeReady(Instance& run) { return activate(run, run.current.takeFront()); }

bool qscLoneEventIsNext(Instance& run) { return clockMovesFreely(run) && run.future.hasLoneLeader(run.horizon); }

Entry qscEntryOfLoneEvent(Instance& run) { return run.future.leaderEntry(); }

Transaction* qscTakeLoneEvent(Instance& run) { return activate(run, run.future.takeLeader(run.now)); }

bool qscPassesTime(Instance& run, Transaction& active, Time delay, abi::Delay kind) {
  const Time due = endOf(run, delay, kind);
  if (!run.future.isSurelyFirst(due) || !run.current.empty() || due > run.horizon || !clockMovesFreely(run))
    return false;
  active.put(Field::Due, due);
  run.now = due;
  return true;
}

void qscListCarried(Instance& run) {
  const auto list = []<class T>(const T& member) {
    [[maybe_unused]] const T read = static_cast<const volatile T&>(member);
  };
  list(run.now);
  list(run.fuel);
  run.future.forEachCarried(list);
}

BlockNumber qscNextBlock(Transaction& active) { return active.next; }

BlockNumber qscSuccessor(Transaction& active) { return active.current + 1; }

void qscEnterBlock(Instance& run, Transaction& active, BlockNumber block, bool mayHaveWaited) {
  if (mayHaveWaited) {
    if (qscTraits.trials) run.trial.underWay = false;
    if (qscTraits.gpssH && qscTraits.has(Field::Subscriptions)) passTest(run, active, block);
    if (qscTraits.has(Field::Subscriptions) && active.subscriptions() != nullptr) {
      run.retries.release(active, run.current);
    }
  }
  enterBlock(run, active, block);
}

bool qscKeepsTurn(Instance& run, Transaction& active, BlockNumber next) {
  if (run.current.empty() || run.current.front()->priority() <= active.priority()) [[likely]]
    return true;
  putAhead(run, active, next);
  return false;
}

void qscCountStep(Instance& run, Site site) {
  if (--run.fuel == 0) [[unlikely]]
    poll(run, false, site);
}

bool qscStopsAfterStep(Instance& run, Transaction& active, BlockNumber next) {
  if (run.entriesLeft > 0) return false;
  putAhead(run, active, next);
  return true;
}

bool qscIsWatched(Instance& run) { return run.observed; }

void qscBuffer(Instance& run, Transaction& active) {
  active.next = active.current + 1;
  restartScan(run);
  if (qscTraits.gpssH) {
    wakeInPlace(run, active);
  } else {
    putBehind(run, active);
  }
}

[[gnu::cold]] void observeEntry(Instance& run, Transaction& transaction, BlockNumber block) {
  run.observer.blockEntered(transaction, block);
}

}  // namespace qsc::runtime
