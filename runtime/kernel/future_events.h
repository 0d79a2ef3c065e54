#pragma once

#include <vector>

#include "runtime/kernel/ladder.h"
#include "runtime/kernel/near_events.h"

namespace qsc::runtime {

/// The future events chain. Events due at one time leave in the order in which they came.
///
/// All events are in NearEvents while they fit the size that the compiler chose for it, and otherwise in the Ladder.
class FutureEvents {
 public:
  explicit FutureEvents(MemoryBudget& budget) : ladder_(budget) {}

  /// `time` must be finite, and not before the last event taken.
  void push(Time time, Transaction& transaction) {
    transaction.put(Field::Due, time);
    transaction.moveTo(Where::Future);
    if (near_.hasRoom()) [[likely]] {
      near_.push(time, transaction);
    } else {
      pushFar(time, transaction);
    }
  }

  /// The common case: takes the earliest event and sets `now` to its time, if it is due by `horizon` and is plainly
  /// the only one due then. Otherwise returns null.
  Transaction* takeLone(Time horizon, Time& now) {
    if (near_.hasLoneLeader()) [[likely]] {
      if (near_.leaderTime() > horizon) [[unlikely]]
        return nullptr;
      now = near_.leaderTime();
      return &near_.takeLeader();
    }
    if (!ladder_.hasLoneLeader() || ladder_.leader().time() > horizon || ladder_.leader().cancelled()) return nullptr;
    now = ladder_.leader().time();
    return &ladder_.takeLeader();
  }

  /// Needs Field::Due.
  void cancel(Transaction& transaction) {
    if (far_) [[unlikely]]
      return cancelFar(transaction);
    near_.remove(transaction, transaction.due());
  }

  /// `never` if there is no event.
  [[nodiscard]] Time earliestTime();
  /// Appends those due at `earliestTime`, which must have just returned `time`.
  void takeAllAt(Time time, std::vector<Transaction*>& due);
  /// Earliest first.
  [[nodiscard]] std::vector<Event> events() const { return far_ ? ladder_.events() : near_.events(); }
  void clear();

 private:
  [[gnu::noinline]] void pushFar(Time time, Transaction& transaction) {
    if (!far_) [[unlikely]]
      moveToLadder();
    ladder_.push({time, transaction});
  }
  void moveToLadder();
  void cancelFar(Transaction& transaction);
  void rebuild();

  NearEvents near_;
  bool far_ = false;
  std::size_t cancelled_ = 0;  ///< Still in the ladder.
  Ladder ladder_;
};

}  // namespace qsc::runtime
