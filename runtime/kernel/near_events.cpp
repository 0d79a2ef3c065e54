#include "runtime/kernel/near_events.h"

#include <tuple>

namespace qsc::runtime {

void NearEvents::open() {
  close();
  freeSlots_ = (1U << static_cast<unsigned>(qscTraits.nearEvents)) - 1;
}

void NearEvents::close() {
  keys_.fill(never);
  leaderKey_ = never;
  first_ = 0;
  freeSlots_ = 0;
}

std::size_t NearEvents::earliestIndex() const {
  const auto order = [this](std::size_t index) {
    const std::uint64_t slot = bitsAt(index) & slotMask;
    return std::tie(times_[slot], serials_[slot]);
  };
  std::size_t earliest = first_;
  for (std::size_t index = first_ + 1; (bitsAt(index) ^ bitsAt(first_)) <= slotMask; ++index) {
    if (order(index) < order(earliest)) earliest = index;
  }
  return earliest;
}

Time NearEvents::earliestTime() const {
  return keys_[first_] == never ? never : times_[bitsAt(earliestIndex()) & slotMask];
}

Transaction& NearEvents::takeEarliest() {
  const std::size_t index = earliestIndex();
  Transaction& transaction = *transactions_[bitsAt(index) & slotMask];
  removeAt(index);
  return transaction;
}

std::vector<Event> NearEvents::events() const {
  std::vector<Event> inOrder;
  NearEvents rest = *this;
  for (Time time = earliestTime(); time != never; time = rest.earliestTime()) {
    inOrder.emplace_back(time, rest.takeEarliest());
  }
  return inOrder;
}

}  // namespace qsc::runtime
