#pragma once

#include <array>
#include <bit>
#include <vector>

#include "runtime/kernel/event.h"

namespace qsc::runtime {

/// The event list for a handful of events, with no branch that depends on their times.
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

    // Taking an event only moves `first_`: this closes the gap as it inserts.
    const double key = keyOf(time, slot);
    const double* old = &keys_[first_];
    double before = old[0];
    keys_[0] = before < key ? before : key;
    for (int index = 1; index < qscTraits.nearEvents; ++index) {
      const double here = old[index];
      const double lower = here < key ? here : key;
      keys_[index] = before > lower ? before : lower;
      before = here;
    }
    first_ = 0;
  }

  /// There is an event, and no other is at or next to its time.
  [[nodiscard]] bool hasLoneLeader() const { return (bitsAt(first_) ^ bitsAt(first_ + 1)) > slotMask; }
  [[nodiscard]] Time leaderTime() const { return times_[bitsAt(first_) & slotMask]; }
  Transaction& takeLeader() {
    const std::uint64_t slot = bitsAt(first_++) & slotMask;
    freeSlots_ |= 1U << slot;
    return *transactions_[slot];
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
  static constexpr std::uint64_t slotMask = abi::mostNearEvents - 1;

  static double keyOf(Time time, std::uint64_t slot) {
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(time) & ~slotMask) | slot);
  }
  [[nodiscard]] std::uint64_t bitsAt(std::size_t index) const { return std::bit_cast<std::uint64_t>(keys_[index]); }
  [[nodiscard]] std::size_t earliestIndex() const;

  void removeAt(std::size_t index) {
    freeSlots_ |= 1U << (bitsAt(index) & slotMask);
    for (; index > first_; --index) keys_[index] = keys_[index - 1];
    ++first_;
  }

  std::size_t first_ = 0;
  std::uint32_t freeSlots_ = 0;
  std::uint64_t lastSerial_ = 0;
  std::array<double, 2 * abi::mostNearEvents + 2> keys_;  ///< Padded with `never`.
  std::array<Time, abi::mostNearEvents> times_;
  std::array<Transaction*, abi::mostNearEvents> transactions_;
  std::array<std::uint64_t, abi::mostNearEvents> serials_;
};

}  // namespace qsc::runtime
