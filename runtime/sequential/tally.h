#pragma once

#include <vector>

#include "runtime/sequential/requests.h"
#include "runtime/state/instance.h"

namespace qsc::runtime {

/// Comings or goings in one window, of which a time average needs only the number and the sum of the times.
struct Passings {
  void add(const Requests& requests, Time end);

  Count count = 0;
  Sum times;
};

/// What happens to a queue in one window.
class QueueTally {
 public:
  /// `inOrder` has the requests' times.
  void join(const Requests& requests, columns::Values inOrder, bool departsFirst);
  void depart(const Requests& requests, columns::Values inOrder, const double* joined, bool keepWaits);
  void applyTo(Instance& run, Queue& queue);

 private:
  [[nodiscard]] Count peak(const Level& level) const;

  Passings in_;
  Passings out_;
  std::vector<Time> joins_;
  std::vector<Time> departures_;
  std::vector<std::pair<Time, Time>> stays_;  ///< When each ended and began.
  Count zeroWaits_ = 0;
  bool departsFirst_ = false;
};

}  // namespace qsc::runtime
