#include "runtime/kernel/retry.h"

#include <algorithm>
#include <utility>

namespace qsc::runtime {
namespace {

/// The nearest transaction of the same priority before this place: others never compete with it for a turn.
Transaction* rivalBefore(const Subscription& place) {
  constexpr int farthest = 8;
  const Subscription* other = place.previous;
  for (int steps = 0; other != nullptr && steps < farthest; ++steps, other = other->previous) {
    if (other->transaction->priority() == place.transaction->priority()) return other->transaction;
  }
  return nullptr;
}

int placesOf(Transaction& transaction) {
  int places = 0;
  for (const Subscription* place = transaction.subscriptions(); place != nullptr; place = place->sibling) ++places;
  return places;
}

/// The transaction that waits for the same block and would always be retried just before this one.
Transaction* leaderFor(Transaction& transaction) {
  Transaction* leader = rivalBefore(*transaction.subscriptions());
  if (leader == nullptr || leader->where != Where::Blocked || leader->next != transaction.next) return nullptr;
  for (const Subscription* place = transaction.subscriptions()->sibling; place != nullptr; place = place->sibling) {
    if (rivalBefore(*place) != leader) return nullptr;
  }
  return placesOf(*leader) == placesOf(transaction) ? leader : nullptr;
}

/// Joins two rings, each given by its last member.
Transaction* joined(Transaction* front, Transaction* back) {
  if (front == nullptr || back == nullptr) return front == nullptr ? back : front;
  std::swap(front->link, back->link);
  return back;
}

}  // namespace

void Retries::makeRoomForReads() {
  // A procedure may read one entity in a long loop.
  std::ranges::sort(reads_);
  readCount_ = std::unique(reads_.begin(), reads_.end()) - reads_.begin();
  reads_.resize(std::max(reads_.size(), 2 * readCount_ + 4));
}

void Retries::subscribe(Transaction& transaction, RetryChain& chain) {
  Subscription** end = &transaction.subscriptions();
  for (; *end != nullptr; end = &(*end)->sibling) {
    if ((*end)->chain == &chain) return;
  }
  *end = new (subscriptions_.take()) Subscription{nullptr, chain.last, nullptr, &chain, &transaction, nullptr};
  (chain.last == nullptr ? chain.first : chain.last->next) = *end;
  chain.last = *end;
}

void Retries::abandon(Transaction& transaction) {
  for (Subscription* place = std::exchange(transaction.subscriptions(), nullptr); place != nullptr;) {
    (place->previous == nullptr ? place->chain->first : place->previous->next) = place->next;
    (place->next == nullptr ? place->chain->last : place->next->previous) = place->previous;
    subscriptions_.give(std::exchange(place, place->sibling));
  }
}

void Retries::block(Transaction& transaction, bool sameForAll) {
  transaction.where = Where::Blocked;
  for (std::size_t index = 0; index < readCount_; ++index) subscribe(transaction, *reads_[index]);

  Transaction* leader = sameForAll ? leaderFor(transaction) : nullptr;
  if (leader == nullptr) return;
  transaction.link = &transaction;
  Transaction*& followers = leader->subscriptions()->lastFollower;
  followers = joined(joined(followers, &transaction), transaction.subscriptions()->lastFollower);
  abandon(transaction);
}

void Retries::release(Transaction& transaction, Chain& ready) {
  if (transaction.subscriptions() == nullptr) return;
  Transaction*& last = transaction.subscriptions()->lastFollower;
  if (last == nullptr) return abandon(transaction);

  Transaction& heir = *last->link;
  last->link = heir.link;
  if (last == &heir) last = nullptr;
  heir.subscriptions() = std::exchange(transaction.subscriptions(), nullptr);
  for (Subscription* place = heir.subscriptions(); place != nullptr; place = place->sibling) place->transaction = &heir;
  heir.where = Where::Current;
  ready.putAhead(heir);
}

void Retries::wake(const RetryChain& chain, Chain& ready) {
  for (const Subscription* place = chain.first; place != nullptr; place = place->next) {
    if (place->transaction->where != Where::Blocked) continue;
    place->transaction->where = Where::Current;
    ready.putBehind(*place->transaction);
  }
}

Count Retries::size(const RetryChain& chain) {
  Count waiting = 0;
  for (const Subscription* place = chain.first; place != nullptr; place = place->next) {
    if (!place->transaction->is(Transaction::Agent)) waiting += 1 + std::ssize(followersOf(*place->transaction));
  }
  return waiting;
}

std::vector<Transaction*> Retries::followersOf(Transaction& leader) {
  std::vector<Transaction*> followers;
  if (!traits().has(Field::Subscriptions) || leader.subscriptions() == nullptr) return followers;
  if (Transaction* last = leader.subscriptions()->lastFollower) {
    do {
      followers.push_back(followers.empty() ? last->link : followers.back()->link);
    } while (followers.back() != last);
  }
  return followers;
}

}  // namespace qsc::runtime
