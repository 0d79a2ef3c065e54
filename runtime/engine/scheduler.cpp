// Whose turn it is.

#include "runtime/engine/clock.h"
#include "runtime/engine/movement.h"

namespace qsc::runtime {

namespace {

Transaction* nextInWorld(Instance& run) {
  if (--run.fuel == 0) [[unlikely]]
    poll(run, true);

  Transaction* next = nullptr;
  if (run.current.empty()) {
    if (!qscTraits.retriesOnClock || run.clockRetries.first == nullptr)
      next = run.future.takeLone(run.horizon, run.now);
    if (next == nullptr && !advanceClock(run)) [[unlikely]]
      return nullptr;
  }
  return next != nullptr ? next : &run.current.takeFront();
}

}  // namespace

Transaction* qscNextTransaction(Instance& run) {
  Transaction* next = qscTraits.gpssH ? nextInScan(run) : nextInWorld(run);
  if (next == nullptr) [[unlikely]]
    return nullptr;
  next->moveTo(Where::Moving);
  run.active = next;
  return next;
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

void qscCountStep(Instance& run) {
  if (--run.fuel == 0) [[unlikely]]
    poll(run, false);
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
