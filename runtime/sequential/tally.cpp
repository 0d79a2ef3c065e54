#include "runtime/sequential/tally.h"

#include <algorithm>
#include <utility>

namespace qsc::runtime {
namespace {

void mergeInto(std::vector<Time>& all, columns::Values times) {
  const auto added = all.insert(all.end(), times.begin(), times.end());
  std::inplace_merge(all.begin(), added, all.end());
}

}  // namespace

void Passings::add(const Requests& requests) {
  if (requests.empty()) return;
  count += std::ssize(requests);
  mean += (requests.meanTime() - mean) * (static_cast<double>(requests.size()) / static_cast<double>(count));
}

void applyWindow(Level& level, const Passings& in, const Passings& out, Count peak) {
  const Count toPeak = peak > level.max() ? peak - level.content() : 0;
  level.add(in.mean, toPeak);
  level.remove(out.mean, out.count);
  level.add(in.mean, in.count - toPeak);
}

void QueueTally::join(const Requests& requests, columns::Values inOrder, bool departsFirst) {
  in_.add(requests);
  mergeInto(joins_, inOrder);
  departsFirst_ = departsFirst;
}

void QueueTally::depart(const Requests& requests, columns::Values inOrder, const double* joined, bool keepWaits) {
  const columns::Values times = requests.times();
  out_.add(requests);
  mergeInto(departures_, inOrder);
  zeroWaits_ += static_cast<Count>(columns::countEqual(times, joined));
  for (std::size_t row = 0; keepWaits && row < times.size(); ++row) waits_.push_back(times[row] - joined[row]);
}

/// An arrival beats the maximum exactly when the departure that many places behind it has not yet happened.
Count QueueTally::peak(const Level& level) const {
  Count most = level.max();
  for (Count arrival = most - level.content(); arrival < std::ssize(joins_); ++arrival) {
    const Count departure = level.content() + arrival - most;
    const auto pairs =
        static_cast<std::size_t>(std::min(std::ssize(joins_) - arrival, std::ssize(departures_) - departure));
    arrival += static_cast<Count>(
        columns::runBelow({departures_.data() + departure, pairs}, joins_.data() + arrival, departsFirst_));
    if (arrival < std::ssize(joins_)) ++most;
  }
  return most;
}

void QueueTally::applyTo(Queue& queue) {
  applyWindow(queue.level, std::exchange(in_, {}), std::exchange(out_, {}), peak(queue.level));
  queue.zeroEntries += std::exchange(zeroWaits_, 0);
  for (const Time wait : waits_) queue.records->add(wait, 1);
  joins_.clear();
  departures_.clear();
  waits_.clear();
}

}  // namespace qsc::runtime
