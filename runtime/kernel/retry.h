#pragma once

#include <vector>

#include "runtime/kernel/chain.h"
#include "runtime/kernel/memory.h"

namespace qsc::runtime {

/// The transactions to try again when something changes, in the order in which they came.
struct RetryChain {
  Subscription* first = nullptr;
  Subscription* last = nullptr;
};

/// A transaction's place on one retry chain.
struct Subscription {
  Subscription* next;
  Subscription* previous;
  Subscription* sibling;  ///< The same transaction's place on another chain.
  RetryChain* chain;
  Transaction* transaction;
  /// Followers, in its first subscription only. They are linked in a ring, and this is the last.
  Transaction* lastFollower;
};

/// Notes what a test reads, and keeps refused transactions on the retry chains of just that.
///
/// Neighbours that wait for a condition which is the same for all of them follow a leader. Only the leader is retried:
/// if it fails so would they, and if it passes the next takes its place. So a long line costs no more than a short one.
class Retries {
 public:
  explicit Retries(MemoryBudget& budget) : subscriptions_(budget, sizeof(Subscription)) {}

  void forgetReads() { readCount_ = 0; }
  void record(bool on) { recording_ = on; }
  [[nodiscard]] bool isRecording() const { return recording_; }
  void noteRead(RetryChain& chain) {
    if (recording_) addRead(chain);
  }
  void addRead(RetryChain& chain) {
    if (readCount_ == reads_.size()) [[unlikely]]
      makeRoomForReads();
    reads_[readCount_++] = &chain;
  }
  [[nodiscard]] bool readAnything() const { return readCount_ != 0; }

  /// Makes the transaction wait for a change in what was read. `sameForAll` lets it follow a leader.
  void block(Transaction& transaction, bool sameForAll);
  /// Takes the transaction off all retry chains. Its first follower, if any, comes next on `ready`.
  void release(Transaction& transaction, Chain& ready);
  /// The same, but its followers are forgotten.
  void abandon(Transaction& transaction);
  /// Puts all that wait on the chain behind on `ready`.
  static void wake(const RetryChain& chain, Chain& ready);

  /// The transactions on the chain, without agents.
  [[nodiscard]] static Count size(const RetryChain& chain);
  [[nodiscard]] static std::vector<Transaction*> followersOf(Transaction& leader);

 private:
  void makeRoomForReads();
  void subscribe(Transaction& transaction, RetryChain& chain);

  bool recording_ = false;
  std::size_t readCount_ = 0;
  std::vector<RetryChain*> reads_;
  Pool subscriptions_;
};

}  // namespace qsc::runtime
