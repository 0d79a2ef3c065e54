#pragma once

#include <vector>

#include "runtime/entities/queue.h"
#include "runtime/sequential/requests.h"

namespace qsc::runtime {

/// Comings or goings in one window, of which a time average needs only the number and the mean time.
struct Passings {
  void add(const Requests& requests);

  Count count = 0;
  Time mean = 0;
};

/// Brings a level through a window in which its content reached `peak`, if that is above its maximum.
void applyWindow(Level& level, const Passings& in, const Passings& out, Count peak);

/// What happens to a queue in one window.
class QueueTally {
 public:
  /// `inOrder` has the requests' times.
  void join(const Requests& requests, columns::Values inOrder, bool departsFirst);
  void depart(const Requests& requests, columns::Values inOrder, const double* joined, bool keepWaits);
  void applyTo(Queue& queue);

 private:
  [[nodiscard]] Count peak(const Level& level) const;

  Passings in_;
  Passings out_;
  std::vector<Time> joins_;
  std::vector<Time> departures_;
  std::vector<Time> waits_;
  Count zeroWaits_ = 0;
  bool departsFirst_ = false;
};

}  // namespace qsc::runtime
