#pragma once

#include <array>
#include <bit>
#include <vector>

#include "runtime/kernel/event.h"

namespace qsc::runtime {

/// The event list for a handful of events, sorted without branches.
///
/// Each event has a slot, and a key that is its time with the slot's number in the last four bits. The keys are kept
/// sorted by minimum and maximum instructions. Keys that agree in all other bits are ordered exactly, by
/// `takeEarliest`.
class NearEvents {
 public:
  NearEvents() { open(); }

  /// Empties the list.
  void open();
  /// Empties the list, and leaves it with no room.
  void close();

  [[nodiscard]] bool hasRoom() const { return freeSlots_ != 0; }

  void push(Time time, Transaction& transaction) {
    const unsigned slot = __builtin_ctz(freeSlots_);
    freeSlots_ &= freeSlots_ - 1;
    times_[slot] = time;
    transactions_[slot] = &transaction;
    serials_[slot] = ++lastSerial_;

    const double key = keyOf(time, slot);
    if (qscTraits.nearEvents <= lanes) {
      insertOneByOne(key);
    } else {
      insertByVectors(key);
    }
    first_ = 0;
    if (time < leaderKey_) {
      leaderKey_ = key;
      leaderTime_ = time;
      leader_ = &transaction;
    }
  }

  /// There is an event, and no other is at or next to its time.
  [[nodiscard]] bool hasLoneLeader() const { return (bitsAt(first_) ^ bitsAt(first_ + 1)) > slotMask; }
  /// These two only if `hasLoneLeader`.
  [[nodiscard]] Time leaderTime() const { return leaderTime_; }
  Transaction& takeLeader() {
    Transaction& taken = *leader_;
    removeAt(first_);
    return taken;
  }

  /// The transaction must be in the list.
  void remove(const Transaction& transaction, Time due) {
    std::size_t index = first_;
    while (transactions_[bitsAt(index) & slotMask] != &transaction || times_[bitsAt(index) & slotMask] != due) ++index;
    removeAt(index);
  }

  /// `never` if the list is empty.
  [[nodiscard]] Time earliestTime() const;
  /// Of those due first, the one that was pushed first. The list must not be empty.
  Transaction& takeEarliest();
  /// In the order in which they would be taken.
  [[nodiscard]] std::vector<Event> events() const;

 private:
  static constexpr int lanes = 4;
  static constexpr std::uint64_t slotMask = abi::mostNearEvents - 1;

  static double keyOf(Time time, std::uint64_t slot) {
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(time) & ~slotMask) | slot);
  }
  [[nodiscard]] std::uint64_t bitsAt(std::size_t index) const { return std::bit_cast<std::uint64_t>(keys_[index]); }
  [[nodiscard]] std::size_t earliestIndex() const;

  // Taking an event only moves `first_`. These two close the gap as they insert: each place gets the middle one of the
  // new key, its own old key and the one before that.
  void insertOneByOne(double key) {
    const double* old = &keys_[first_];
    double before = old[0];
    keys_[0] = before < key ? before : key;
    for (int index = 1; index < qscTraits.nearEvents; ++index) {
      const double here = old[index];
      const double lower = here < key ? here : key;
      keys_[index] = before > lower ? before : lower;
      before = here;
    }
  }

  void insertByVectors(double key) {
    using Keys = double __attribute__((vector_size(lanes * sizeof(double))));
    const Keys keys{key, key, key, key};
    const double* old = &keys_[first_];
    Keys previous{};
    for (int index = 0; index < qscTraits.nearEvents; index += lanes) {
      Keys here;
      __builtin_memcpy(&here, old + index, sizeof here);
      const Keys before = __builtin_shufflevector(previous, here, 3, 4, 5, 6);
      const Keys lower = here < keys ? here : keys;
      const Keys middle = before > lower ? before : lower;
      __builtin_memcpy(&keys_[index], &middle, sizeof middle);
      previous = here;
    }
  }

  void removeAt(std::size_t index) {
    freeSlots_ |= 1U << (bitsAt(index) & slotMask);
    for (; index > first_; --index) keys_[index] = keys_[index - 1];
    leaderKey_ = keys_[++first_];
    leaderTime_ = times_[bitsAt(first_) & slotMask];
    leader_ = transactions_[bitsAt(first_) & slotMask];
  }

  // A copy of the first event. The next move's start then need not wait for the last insertion to be worked out, which
  // matters because that start is seldom predicted.
  double leaderKey_ = never;
  Time leaderTime_ = never;
  Transaction* leader_ = nullptr;

  std::size_t first_ = 0;
  std::uint32_t freeSlots_ = 0;
  std::uint64_t lastSerial_ = 0;
  alignas(64) std::array<double, 2 * abi::mostNearEvents + 2> keys_;  ///< Padded with `never`.
  std::array<Time, abi::mostNearEvents> times_{};
  std::array<Transaction*, abi::mostNearEvents> transactions_{};
  std::array<std::uint64_t, abi::mostNearEvents> serials_;
};

}  // namespace qsc::runtime
