#pragma once

#include <span>
#include <vector>

#include "runtime/sequential/network_state.h"
#include "runtime/sequential/servers.h"

namespace qsc::runtime {

/// Works out when requests get a facility or a storage. What they do with it is left to the nodes that follow.
class Station {
 public:
  /// One of the blocks that take the resource.
  struct Port {
    Stop* acquire = nullptr;
    std::size_t served = 0;

    [[nodiscard]] Time nextArrival() const {
      return served < acquire->resting.size() ? acquire->resting.times()[served] : never;
    }
  };

  /// `acquires` are those of `stops` that take the resource.
  Station(std::span<Stop> stops, std::span<Stop> acquires);

  /// Turns the arrivals of the first requests at each port into their starts, for as long as those are before `end`.
  void serve(Channels& channels, Time end);
  [[nodiscard]] std::span<const Port> ports() const { return ports_; }

 private:
  struct Holder {
    Time until = 0;
    const abi::Node* delay = nullptr;
  };

  void serveInOneDelay(Channels& channels, Time end);
  void rehearse(Channels& channels, Time end);
  void hold(const abi::Node& delay, Time until);
  void goOn(const abi::Node& from, Time now);

  std::span<Stop> stops_;
  std::vector<Port> ports_;
  std::vector<Stop*> delays_;  ///< Those in which the resource is held.
  Servers servers_;
  std::vector<Holder> holders_;  ///< A heap, earliest first.
};

}  // namespace qsc::runtime
