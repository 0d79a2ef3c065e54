#pragma once

#include <vector>

#include "runtime/entities/facility.h"
#include "runtime/entities/storage.h"

/// GPSS/H's scan of the current events chain.
///
/// There, a refused transaction stays on the CEC, which is ordered by priority and then by time of joining, and each
/// scan tries it again. Here it waits on a delay or retry chain, and is woken when it might get through. The scan takes
/// the woken and the newly joined (Instance::current) in that same order, so a long line costs no more than a short
/// one.
namespace qsc::runtime {

struct Scan {
  /// A place on the CEC.
  struct Place {
    Count priority = 0;
    Count serial = 0;

    [[nodiscard]] bool precedes(const Place& other) const {
      return priority != other.priority ? priority > other.priority : serial < other.serial;
    }
  };

  /// The facility or storage that a transaction was woken for, if either. Its next waiter may be able to follow.
  struct Cause {
    Facility* facility = nullptr;
    Storage* storage = nullptr;
  };

  struct Woken {
    Place place;
    Transaction* transaction = nullptr;
    Cause cause;
  };

  /// Those that wait at a test whose result is the same for all. Only the first is retried.
  struct Line {
    Transaction* leader = nullptr;
    Chain followers;
  };

  static Place placeOf(Transaction& transaction) {
    return {transaction.priority(), transaction.field<Count>(Field::Serial)};
  }
  void join(Transaction& transaction) { transaction.field<Count>(Field::Serial) = ++lastSerial; }
  /// The next to move was on the CEC before the front of `joined`.
  [[nodiscard]] bool wokenComesFirst(const Chain& joined) const {
    return !woken.empty() && (joined.empty() || woken.front().place.precedes(placeOf(*joined.front())));
  }

  Count lastSerial = 0;
  bool restart = true;  ///< GPSS/H's status change flag.
  Place cursor;
  Transaction* unfinished = nullptr;  ///< Its move goes on before any other.
  Cause moverCause;
  std::vector<Woken> woken;   ///< A heap.
  std::vector<Woken> passed;  ///< Woken behind the scan's back, and so left for the next.
  std::vector<Line> lines;    ///< By block number.
};

/// Null at the end of a RUN.
[[nodiscard]] Transaction* nextInScan(Instance& run);
/// Makes a transaction ready, at the place that it had.
void wakeInPlace(Instance& run, Transaction& transaction, Scan::Cause cause = {});
void wakeInPlace(Instance& run, const RetryChain& chain);
/// These wake the first waiter that could get in now.
void offerInScan(Instance& run, Facility& facility);
void offerInScan(Instance& run, Storage& storage);
/// Puts a refused transaction on a chain that is kept in the order of the CEC.
void waitInPlace(Chain& chain, Transaction& transaction);
void waitAtTest(Instance& run, Transaction& transaction, bool sameForAll);
void passTest(Instance& run, Transaction& transaction, BlockNumber block);
void changePlace(Instance& run, Transaction& active);
/// Changes the priority of any transaction, wherever it is.
void alterPlace(Instance& run, Transaction& member, Count priority);
void clearScan(Instance& run);

}  // namespace qsc::runtime
