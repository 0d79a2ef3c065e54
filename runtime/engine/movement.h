#pragma once

#include "runtime/engine/instance.h"

/// The small steps that blocks are made of.
namespace qsc::runtime {

inline void noteRead(Instance& run, EntityKind kind, Entity& entity) {
  if (qscTraits.retries(kind)) run.retries.noteRead(entity.retry);
}

inline void wake(Instance& run, const RetryChain& chain) {
  if (chain.first == nullptr) return;
  if (qscTraits.gpssH) {
    wakeInPlace(run, chain);
  } else {
    Retries::wake(chain, run.current);
  }
}

inline void restartScan(Instance& run) {
  if (qscTraits.gpssH) run.scan.restart = true;
}

template <class T>
void changed(Instance& run, T& entity) {
  if (qscTraits.retries(T::kind)) wake(run, entity.retry);
  if constexpr (T::kind == EntityKind::Switch) restartScan(run);
  if constexpr (T::kind == EntityKind::Facility || T::kind == EntityKind::Storage) {
    restartScan(run);
    if (qscTraits.gpssH) offerInScan(run, entity);
  }
}

inline void putBehind(Instance& run, Transaction& transaction) {
  transaction.moveTo(Where::Current);
  if (qscTraits.gpssH) run.scan.join(transaction);
  run.current.putBehind(transaction);
}

inline void putOnDelayChain(Chain& chain, Transaction& transaction) {
  if (qscTraits.gpssH) {
    waitInPlace(chain, transaction);
  } else {
    chain.putBehind(transaction);
  }
}

/// What a parameter holds until it is set.
inline Value freshParameter() { return qscTraits.gpssH ? Value(0) : Value::unspecified(); }

inline void putAhead(Instance& run, Transaction& transaction, BlockNumber next) {
  transaction.next = next;
  transaction.moveTo(Where::Current);
  if (qscTraits.gpssH) {
    run.scan.unfinished = &transaction;
  } else {
    run.current.putAhead(transaction);
  }
}

inline void countContent(Instance& run, BlockNumber block, Count change) {
  if (qscTraits.countsContents) run.contents[block] += change;
  if (qscTraits.retries(EntityKind::Block)) wake(run, run.blockRetries[block]);
}

/// A transaction with no number yet, in no block.
inline Transaction& allocate(Instance& run, BlockNumber next, Count priority) {
  auto& fresh = *static_cast<Transaction*>(run.transactions.take());
  fresh.current = 0;
  fresh.next = next;
  fresh.claims = 0;
  fresh.flags = 0;
  fresh.where = Where::Moving;
  fresh.put(Field::Priority, priority);
  fresh.put(Field::MarkTime, run.now);
  fresh.put(Field::Preemptions, Count{0});
  fresh.put(Field::Executor, BlockNumber{0});
  fresh.put<Transaction*>(Field::Partner, nullptr);
  for (QueueStay& stay : fresh.stays()) stay.queue = nullptr;
  for (Value& parameter : fresh.parameters()) parameter = freshParameter();
  for (Value& cell : fresh.row()) cell = Value::unspecified();
  return fresh;
}

void indexByNumber(Instance& run, Transaction& transaction);
void forgetNumber(Instance& run, Transaction& transaction);
Extras& extrasOf(Instance& run, Transaction& transaction);
[[gnu::leaf]] void dropExtras(Instance& run, Transaction& transaction);

inline Transaction& create(Instance& run, BlockNumber next, Count priority) {
  Transaction& fresh = allocate(run, next, priority);
  fresh.number = ++run.lastNumber;
  fresh.put(Field::Assembly, fresh.number);
  if (qscTraits.findsTransactions) indexByNumber(run, fresh);
  return fresh;
}

inline Transaction& createAgent(Instance& run, BlockNumber entry, Count rank) {
  Transaction& agent = allocate(run, entry, rank);
  agent.number = 0;
  agent.flags = Transaction::Agent;
  return agent;
}

/// Frees the cell, with its Extras and Subscriptions null for the next use.
inline void recycle(Instance& run, Transaction& transaction) {
  if (transaction.extrasIfAny() != nullptr) [[unlikely]]
    dropExtras(run, transaction);
  if (qscTraits.findsTransactions) forgetNumber(run, transaction);
  transaction.where = Where::Free;
  run.transactions.give(&transaction);
}

/// Fails if it owns a facility.
void dropClaims(Instance& run, Transaction& transaction);

inline void destroy(Instance& run, Transaction& transaction) {
  if (transaction.claims != 0) [[unlikely]]
    dropClaims(run, transaction);
  countContent(run, transaction.current, -1);
  recycle(run, transaction);
}

/// A model's blocks are compiled twice: for speed, with this code inlined, and as plain calls, for a run that is
/// watched. So the inlined form need look for an observer only if the model itself can call one in.
inline bool isObserved(const Instance& run) {
#ifdef QSC_INLINED
  if (!qscTraits.tracesItself) return false;
#endif
  return run.observed;
}

void observeEntry(Instance& run, Transaction& transaction, BlockNumber block);

inline void enterBlock(Instance& run, Transaction& transaction, BlockNumber block) {
  ++run.fixed<Count>()[block];
  if (qscTraits.has(Field::Executor) && transaction.field<BlockNumber>(Field::Executor) != 0) {
    // It stays in the EXECUTE, and so goes on from there.
    transaction.field<BlockNumber>(Field::Executor) = 0;
    countContent(run, block, 0);
  } else {
    countContent(run, transaction.current, -1);
    countContent(run, block, 1);
    transaction.current = block;
  }
  if (isObserved(run)) [[unlikely]]
    observeEntry(run, transaction, block);
}

void cancelTimer(Instance& run, Transaction& waiter);

/// A waiter that was given what it waited for enters its block there and then.
inline void admit(Instance& run, Transaction& waiter) {
  if (qscTraits.has(Field::Partner) && waiter.partner() != nullptr) cancelTimer(run, waiter);
  enterBlock(run, waiter, waiter.next);
  waiter.next = waiter.current + 1;
  putBehind(run, waiter);
}

/// The block that the transaction tried refused it: sends it to try the next, or to wait for them all.
void continueTrial(Instance& run, Transaction& transaction, BlockNumber refuser);

/// Readies a transaction that `entity` refused for one of its chains. Returns false if the attempt was only a trial.
inline bool beginWait(Instance& run, Transaction& transaction, Entity& entity, BlockNumber block, Where where) {
  if (qscTraits.trials && run.trial.underWay) {
    run.retries.addRead(entity.retry);
    continueTrial(run, transaction, block);
    return false;
  }
  if (qscTraits.delayFlags) transaction.set(Transaction::Delayed);
  transaction.next = block;
  transaction.moveTo(where);
  transaction.put(Field::Holder, &entity);
  return true;
}

inline Time elapsed(const Instance& run, Time until, Time since) {
  return qscTraits.ticksPerUnit != 0 ? run.paper.difference(until, since) : until - since;
}

/// When a delay that begins now ends.
inline Time endOf(Instance& run, Time delay, abi::Delay kind) {
  return qscTraits.ticksPerUnit != 0 && kind == abi::Delay::OnPaper ? run.paper.sum(run.now, delay) : run.now + delay;
}

void tabulateWait(Instance& run, WaitRecords& records, Time wait, Count units);

inline void recordWait(Instance& run, Queue& queue, Time since, Count units) {
  queue.zeroEntries += since == run.now ? units : 0;
  if (queue.records) tabulateWait(run, *queue.records, elapsed(run, run.now, since), units);
}

inline void checkDelay(Instance& run, Time delay, Site site) {
  if (delay > 0 && run.now + delay < never) [[likely]]
    return;
  if (delay == 0) return;
  failWith(site, delay < 0 ? "a time came out negative: %" : "a time came out too large for the clock: %", delay);
}

/// `delay` must have been checked.
inline void schedule(Instance& run, Transaction& transaction, Time delay, abi::Delay kind) {
  if (qscTraits.stepped) {
    ++run.steps.delays;
    run.steps.delayTime += delay;
  }
  run.future.push(endOf(run, delay, kind), transaction);
}

/// Takes a transaction off the FEC, if it is there, keeping the time that it had left.
inline void suspend(Instance& run, Transaction& transaction) {
  if (transaction.where != Where::Future) return;
  run.future.cancel(transaction);
  transaction.due() = std::max(0.0, elapsed(run, transaction.due(), run.now));
  transaction.where = Where::Suspended;
}

/// Puts a suspended transaction back on the FEC, for the time that it had left.
inline void resume(Instance& run, Transaction& transaction) {
  const Time left = transaction.due();
  run.future.push(qscTraits.ticksPerUnit != 0 ? run.paper.resumed(run.now, left) : run.now + left, transaction);
}

/// Takes a transaction away from wherever it waits, and makes it ready for block `to`.
void displace(Instance& run, Transaction& transaction, BlockNumber to);
/// Stores what a suspended transaction has left of its delay, or 0.
void storeTimeLeft(Instance& run, Transaction& transaction, ParameterKey key);
/// Null if there is none.
[[nodiscard]] Transaction* findTransaction(Instance& run, Count number);

}  // namespace qsc::runtime
