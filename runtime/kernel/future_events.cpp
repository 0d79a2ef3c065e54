#include "runtime/kernel/future_events.h"

namespace qsc::runtime {

void FutureEvents::moveToLadder() {
  for (const Event& event : near_.events()) ladder_.push(event);
  near_.close();
  far_ = true;
}

void FutureEvents::cancelFar(Transaction& transaction) {
  constexpr std::size_t negligible = 64;
  constexpr unsigned halfOfTickets = 1U << 15U;
  ++cancelled_;
  // Cancelled events go before they outnumber the others, and before a ticket can come round to match one again.
  if (++transaction.ticket % halfOfTickets == 0 || 2 * cancelled_ > ladder_.size() + negligible) rebuild();
}

/// Drops the cancelled events, and moves the others to the list that suits their number.
void FutureEvents::rebuild() {
  const std::vector<Event> live = ladder_.events();
  clear();
  for (const Event& event : live) push(event.time(), *event.transaction());
}

Time FutureEvents::earliestTime() {
  if (far_ && 2 * (ladder_.size() - cancelled_) <= static_cast<std::size_t>(traits().nearEvents)) rebuild();
  if (ladder_.size() == 0) return near_.leaderTime();
  for (ladder_.fillBottom(); ladder_.leader().cancelled(); ladder_.fillBottom()) {
    ladder_.takeLeader();
    --cancelled_;
  }
  return ladder_.leader().time();
}

void FutureEvents::takeAllAt(Time time, std::vector<Transaction*>& due) {
  while (near_.leaderTime() == time) due.push_back(&near_.takeLeader());
  while (ladder_.leader().time() == time) {
    if (ladder_.leader().cancelled()) {
      --cancelled_;
      ladder_.takeLeader();
    } else {
      due.push_back(&ladder_.takeLeader());
    }
  }
}

void FutureEvents::clear() {
  near_.open();
  ladder_.clear();
  far_ = traits().nearEvents == 0;
  cancelled_ = 0;
}

}  // namespace qsc::runtime
