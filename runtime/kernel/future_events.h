#pragma once

#include <span>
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
    QSC_INVARIANT(time >= 0 && time < never);
    transaction.put(Field::Due, time);
    transaction.moveTo(Where::Future);
    if (traits().nearEvents == 0) {
      ladder_.push({time, transaction});
    } else if (near_.hasRoom()) [[likely]] {
      near_.push(time, transaction);
    } else {
      pushFar(time, transaction);
    }
  }

  /// An event pushed for that time would be the lone leader. It says so only where that is quickly known.
  [[nodiscard]] bool isSurelyFirst(Time time) const {
    return traits().nearEvents > 0 && near_.hasRoom() && time < near_.leaderTime();
  }

  /// The common case, in the list that the compiler chose: the earliest event is due by `horizon`, and is the only one
  /// due then. The next two need this to hold.
  [[nodiscard]] bool hasLoneLeader(Time horizon) const {
    if (traits().nearEvents == 0) return ladderHasLoneLeader(horizon);
    return near_.hasLoneLeader() && near_.leaderTime() <= horizon;
  }
  [[nodiscard]] Entry leaderEntry() const {
    return traits().nearEvents == 0 ? entryOf(ladder_.leader().transaction()->next) : near_.leaderEntry();
  }
  /// Sets `now` to its time.
  Transaction& takeLeader(Time& now) {
    if (traits().nearEvents == 0) return takeFromLadder(now);
    now = near_.leaderTime();
    return near_.takeLeader();
  }

  /// The same for either list. Returns null if there is no such event.
  Transaction* takeLone(Time horizon, Time& now) {
    if (hasLoneLeader(horizon)) [[likely]]
      return &takeLeader(now);
    // With so few left, `earliestTime` should have its turn, and move them back to the near list.
    if (3 * ladder_.size() <= static_cast<std::size_t>(traits().nearEvents)) return nullptr;
    return ladderHasLoneLeader(horizon) ? &takeFromLadder(now) : nullptr;
  }

  /// Takes the near events that are due first, if that is by `horizon`, and sets `now`. Returns how many it took.
  std::size_t takeTied(Time horizon, Time& now, std::span<Transaction*, abi::mostNearEvents> tied) {
    const Time time = near_.leaderTime();
    if (traits().nearEvents == 0 || time > horizon || time == never) return 0;
    now = time;
    std::size_t count = 0;
    while (near_.leaderTime() == time) tied[count++] = &near_.takeLeader();
    return count;
  }

  /// Needs Field::Due.
  void cancel(Transaction& transaction) {
    QSC_INVARIANT(transaction.where == Where::Future);
    if (traits().nearEvents == 0 || far_) [[unlikely]]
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

  template <class Visit>
  void forEachCarried(const Visit& visit) const {
    if (traits().nearEvents > 0) near_.forEachMember(visit);
  }

 private:
  [[nodiscard]] bool ladderHasLoneLeader(Time horizon) const {
    return ladder_.hasLoneLeader() && ladder_.leader().time() <= horizon && !ladder_.leader().cancelled();
  }
  Transaction& takeFromLadder(Time& now) {
    now = ladder_.leader().time();
    return ladder_.takeLeader();
  }
  [[gnu::noinline]] void pushFar(Time time, Transaction& transaction) {
    if (!far_) [[unlikely]]
      moveToLadder();
    ladder_.push({time, transaction});
  }
  void moveToLadder();
  void cancelFar(Transaction& transaction);
  void rebuild();

  NearEvents near_;
  bool far_ = traits().nearEvents == 0;
  std::size_t cancelled_ = 0;  ///< Still in the ladder.
  Ladder ladder_;
};

}  // namespace qsc::runtime
