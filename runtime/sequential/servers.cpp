#include "runtime/sequential/servers.h"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>

namespace qsc::runtime {
namespace {

constexpr std::size_t mostUnrolled = 16;
constexpr Time longAgo = -std::numeric_limits<Time>::infinity();

// Written so that each is one instruction.
Time earlier(Time left, Time right) { return left < right ? left : right; }
Time later(Time left, Time right) { return left > right ? left : right; }

/// The times at which the channels come free stay sorted, in registers, with no branch.
template <std::size_t Channels>
[[gnu::always_inline]] inline std::size_t serveUnrolled(std::span<Time> sortedFree, columns::Column times,
                                                        const double* holds, Time end) {
  if constexpr (Channels < mostUnrolled) {
    if (sortedFree.size() > Channels) return serveUnrolled<Channels + 1>(sortedFree, times, holds, end);
  }
  std::array<Time, Channels> free{};
#pragma GCC unroll 16
  for (std::size_t channel = 0; channel < Channels; ++channel) free[channel] = sortedFree[channel];
  std::size_t served = 0;
  for (; served < times.size(); ++served) {
    const Time start = later(times[served], free[0]);
    if (start >= end) break;
    times[served] = start;
    const Time done = start + holds[served];
#pragma GCC unroll 16
    for (std::size_t channel = 0; channel + 1 < Channels; ++channel) {
      free[channel] = earlier(channel == 0 ? done : later(free[channel], done), free[channel + 1]);
    }
    free.back() = Channels == 1 ? done : later(free.back(), done);
  }
#pragma GCC unroll 16
  for (std::size_t channel = 0; channel < Channels; ++channel) sortedFree[channel] = free[channel];
  return served;
}

VECTORISED std::size_t serveFew(std::span<Time> sortedFree, columns::Column times, const double* holds, Time end) {
  return serveUnrolled<1>(sortedFree, times, holds, end);
}

}  // namespace

void Servers::begin(Count capacity, Count least, Count most) {
  capacity_ = capacity;
  least_ = least;
  most_ = most;
  busyUntil_.clear();
}

void Servers::occupyUntil(Time end) {
  busyUntil_.push_back(end);
  std::ranges::push_heap(busyUntil_, std::greater{});
  most_ = std::max(most_, std::ssize(busyUntil_));
}

void Servers::freeFirst() {
  std::ranges::pop_heap(busyUntil_, std::greater{});
  busyUntil_.pop_back();
  least_ = std::min(least_, std::ssize(busyUntil_));
}

void Servers::finish(Time end) {
  while (!busyUntil_.empty() && busyUntil_.front() < end) freeFirst();
}

Time Servers::start(Time arrival, Time end) {
  finish(arrival);
  while (std::ssize(busyUntil_) >= capacity_) {
    arrival = busyUntil_.front();
    if (arrival >= end) break;
    freeFirst();
  }
  return arrival;
}

std::size_t Servers::serve(columns::Column times, const double* holds, Time end) {
  // Once both extremes are at their bounds, nothing need count the channels in use.
  const auto channels = static_cast<std::size_t>(capacity_);
  if (channels <= mostUnrolled && least_ == 0 && most_ >= capacity_ && busyUntil_.size() <= channels) {
    busyUntil_.resize(channels, longAgo);
    std::ranges::sort(busyUntil_);
    return serveFew(busyUntil_, times, holds, end);
  }
  for (std::size_t served = 0; served < times.size(); ++served) {
    const Time begins = start(times[served], end);
    if (begins >= end) return served;
    times[served] = begins;
    occupyUntil(begins + holds[served]);
  }
  return times.size();
}

}  // namespace qsc::runtime
