#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/sequential/requests.h"
#include "runtime/sequential/supply.h"

namespace qsc::runtime {

/// A node, with the requests that are at it.
struct Stop {
  Stop(Instance& run, const abi::Node& description);

  [[nodiscard]] bool is(abi::Node::Kind kind) const { return node.kind == kind; }

  const abi::Node& node;
  std::optional<Supply> supply;
  /// In a Delay, with the times at which they will leave; at an Acquire, with those at which they came, in order. A
  /// Source has its next few here, of which only the first has its number yet, unless it has made its last.
  Requests resting;
  std::unique_ptr<Requests> incoming;  ///< In this window, and not yet dealt with.
  bool hasMoved = false;               ///< A Source that has made a request since the event engine's last turn.
};

/// The transactions of the network, taken out of the event engine's chains and later put back.
class NetworkState {
 public:
  explicit NetworkState(Instance& run);

  /// When the first transaction that is not the network's is due.
  [[nodiscard]] Time nextOutsideEvent() const;
  /// The CEC must be empty.
  void takeOver();
  void handBack();

  std::vector<Stop> stops;
  std::vector<std::span<Stop>> stations;  ///< The Acquires of each resource, which stand together among the stops.
  Count population = 0;                   ///< Requests that have arrived and not ended.

 private:
  /// An event as it was on the FEC. That of a Source stands for its resting request.
  struct Former {
    Time time = 0;
    Transaction* outsider = nullptr;
    Stop* source = nullptr;
  };

  [[nodiscard]] Stop* stopOf(const Transaction& transaction);
  void absorb(Stop& stop, Transaction& transaction, Time time);
  void absorbWaiting(Stop& acquire);
  Transaction& restore(Stop& stop, std::size_t row, BlockNumber current, BlockNumber next);
  void restoreDelayed(Stop& delay);
  void restoreWaiting(std::span<Stop> station);

  Instance& run_;
  std::vector<Stop*> byBlock_;
  std::vector<Former> formerEvents_;
  Count priority_ = 0;
};

}  // namespace qsc::runtime
