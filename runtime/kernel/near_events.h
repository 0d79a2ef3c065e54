#pragma once

#include <vector>

#include "runtime/kernel/sorted_events.h"

namespace qsc::runtime {

/// The event list for a handful of events. Those due at one time leave in the order in which they came.
///
/// The earliest, the leader, stands apart from the rest. Which move comes next is seldom predicted, and this way the
/// processor can find out its mistake without waiting for the last insertion to be worked out.
class NearEvents {
 public:
  NearEvents() { open(); }

  /// Empties the list.
  void open();
  /// Empties the list, and leaves it with no room.
  void close();

  [[nodiscard]] bool hasRoom() const { return room_ != 0; }

  /// The transaction's next block must be set, and stay as it is while the transaction is here.
  void push(Time time, Transaction& transaction) {
    QSC_INVARIANT(hasRoom());
    --room_;
    if (time < leaderTime_) {
      withRest(*this, [&](auto& rest) { rest.insertFirst(leaderTime_, *leader_); });
      lead(time, transaction);
    } else {
      withRest(*this, [&](auto& rest) { rest.insert(time, transaction); });
    }
  }

  /// There is an event, and no other is due at its time.
  [[nodiscard]] bool hasLoneLeader() const {
    return leaderTime_ < withRest(*this, [](const auto& rest) { return rest.firstTime(); });
  }
  /// `never` if the list is empty.
  [[nodiscard]] Time leaderTime() const { return leaderTime_; }
  /// The code of the leader's next block.
  [[nodiscard]] Entry leaderEntry() const { return leaderEntry_; }

  Transaction& takeLeader() {
    Transaction& taken = *leader_;
    ++room_;
    withRest(*this, [&](auto& rest) {
      lead(rest.firstTime(), *rest.firstTransaction());
      rest.removeFirst();
    });
    return taken;
  }

  /// The transaction must be in the list.
  void remove(const Transaction& transaction, Time due) {
    if (leader_ == &transaction) {
      takeLeader();
    } else {
      ++room_;
      withRest(*this, [&](auto& rest) { rest.remove(transaction, due); });
    }
  }

  /// In the order in which they would be taken.
  [[nodiscard]] std::vector<Event> events() const;

  /// Visits the members that are in use, those that gain most from a register first.
  template <class Visit>
  void forEachMember(const Visit& visit) const {
    visit(leaderTime_);
    visit(leader_);
    visit(leaderEntry_);
    visit(room_);
    withRest(*this, [&](const auto& rest) { rest.forEachRow(visit); });
  }

 private:
  template <class Self, class Use>
  static auto withRest(Self& self, const Use& use) -> decltype(use(self.scalarRest_)) {
    return traits().nearEvents <= abi::mostScalarEvents ? use(self.scalarRest_) : use(self.vectorRest_);
  }

  void lead(Time time, Transaction& transaction) {
    leaderTime_ = time;
    leader_ = &transaction;
    leaderEntry_ = entryOf(transaction.next);
  }

  Time leaderTime_ = never;
  Transaction* leader_ = nullptr;
  Entry leaderEntry_ = nullptr;
  Count room_ = 0;
  SortedEvents<1> scalarRest_;
  SortedEvents<abi::eventLanes> vectorRest_;
};

}  // namespace qsc::runtime
