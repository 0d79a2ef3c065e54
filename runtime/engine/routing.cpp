// The blocks that choose a way, or wait for one to open.

#include "runtime/engine/comparison.h"
#include "runtime/engine/movement.h"

namespace qsc::runtime {

void qscBeginTest(Instance& run) {
  if (!qscTraits.trials || !run.trial.underWay) run.retries.forgetReads();
  if (qscTraits.stopsForWaits) run.clockWaits.beginTest();
  run.retries.record(true);
}

void qscEndTest(Instance& run) { run.retries.record(false); }

[[gnu::noinline]] void qscRefuse(Instance& run, Transaction& active, BlockNumber block, bool sameForAll) {
  if (qscTraits.stopsForWaits) run.clockWaits.refuse(run.now);
  if (qscTraits.trials && run.trial.underWay) return continueTrial(run, active, block);
  if (!run.retries.readAnything() && !qscTraits.gpssH) {
    failWith(block,
             "the transaction would wait here for ever: the condition is false, and reads no entity whose change could "
             "make it true");
  }
  if (qscTraits.delayFlags) active.set(Transaction::Delayed);
  active.next = block;
  if (qscTraits.gpssH) return waitAtTest(run, active, sameForAll);
  run.retries.block(active, sameForAll);
}

BlockNumber qscDestination(double number, Site site) {
  if (number >= 1 && number < qscTraits.blocks + 1) [[likely]]
    return static_cast<BlockNumber>(number);
  failWith(site, "@ gives %, which is not the number of a block", number);
}

void qscBeginTrial(Instance& run, Transaction& active, BlockNumber block, BlockNumber first, BlockNumber last,
                   Count step) {
  if (step != last - first && (step < 1 || last < first)) [[unlikely]]
    failWith(block, "TRANSFER ALL needs a step of 1 or more, and a last block that is not before the first");
  // A retry counts no entry.
  if (!active.is(Transaction::Retrying) || active.subscriptions() == nullptr || run.trial.underWay) {
    qscEnterBlock(run, active, block, true);
  }
  active.set(Transaction::Retrying, false);
  run.trial = {true, block, last, step};
  run.retries.forgetReads();
}

[[gnu::noinline]] void continueTrial(Instance& run, Transaction& transaction, BlockNumber refuser) {
  const Trial& trial = run.trial;
  const Count next = refuser + trial.step;
  if (refuser != trial.last && (trial.step < 0 || next <= trial.last)) {
    return putAhead(run, transaction, static_cast<BlockNumber>(next));
  }
  run.trial.underWay = false;
  qscRefuse(run, transaction, trial.origin, false);
  transaction.set(Transaction::Retrying);
}

bool qscTakeDelayFlag(Transaction& active) {
  const bool delayed = active.is(Transaction::Delayed);
  active.set(Transaction::Delayed, false);
  return delayed;
}

[[gnu::cold]] void qscExecute(Instance& run, Transaction& active, BlockNumber target) {
  if (run.model.blocks[target - 1].type == "EXECUTE") {
    failWith(active.current, "EXECUTE cannot execute block %, which is an EXECUTE too", target);
  }
  active.field<BlockNumber>(Field::Executor) = active.current;
}

Count qscSelect(Instance& run, Transaction& active, Formula attribute, Count first, Count last,
                abi::Comparison comparison, Value reference, bool counting) {
  if (last < first) [[unlikely]]
    failWith(active.current, "the range of entities ends at %, before it starts", static_cast<double>(last));
  Count found = 0;
  for (Count number = first; number <= last; ++number) {
    qscCountStep(run);
    const Value value = attribute(run, &active, static_cast<double>(number));
    if (!seeksExtreme(comparison)) {
      if (!compares(run, value, comparison, reference)) continue;
      if (!counting) return number;
      ++found;
    } else if (number == first || compares(run, value, comparison, reference)) {
      reference = value;
      found = counting ? 1 : number;
    } else if (counting && compares(run, value, abi::Comparison::Equal, reference)) {
      ++found;
    }
  }
  return found;
}

}  // namespace qsc::runtime
