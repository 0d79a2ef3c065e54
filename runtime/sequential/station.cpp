#include "runtime/sequential/station.h"

#include <algorithm>
#include <functional>
#include <set>

namespace qsc::runtime {

using Kind = abi::Node::Kind;

Station::Station(std::span<Stop> stops, std::span<Stop> acquires) : stops_(stops) {
  std::set<std::int32_t> ahead;
  for (Stop& acquire : acquires) {
    ports_.push_back({&acquire});
    ahead.insert(acquire.node.next);
  }
  // No way leads to an earlier node, so each is met once.
  while (!ahead.empty()) {
    Stop& stop = stops[ahead.extract(ahead.begin()).value()];
    if (stop.is(Kind::Delay)) delays_.push_back(&stop);
    if (stop.is(Kind::Branch)) ahead.insert(stop.node.other);
    if (!stop.is(Kind::Release)) ahead.insert(stop.node.next);
  }
}

void Station::serve(Channels& channels, Time end) {
  if (ports_.size() == 1 && delays_.size() == 1) return serveInOneDelay(channels, end);
  rehearse(channels, end);
}

void Station::serveInOneDelay(Channels& channels, Time end) {
  const Stop& delay = *delays_.front();
  Port& port = ports_.front();
  servers_.begin(channels, delay.resting.times());
  port.served = servers_.serve(port.acquire->resting.times(), delay.supply->values(), end);
  channels = servers_.finish(end);
}

void Station::hold(const abi::Node& delay, Time until) {
  holders_.push_back({until, &delay});
  std::ranges::push_heap(holders_, std::greater{}, &Holder::until);
}

/// Takes a holder to its next delay, or to where it frees the resource.
void Station::goOn(const abi::Node& from, Time now) {
  for (Stop* stop = &stops_[from.next]; !stop->is(Kind::Release);) {
    if (stop->is(Kind::Delay)) return hold(stop->node, now + stop->supply->foresee());
    stop = &stops_[stop->is(Kind::Branch) && stop->supply->foresee() > 0 ? stop->node.other : stop->node.next];
  }
}

/// Which value a holder gets at a node depends on who comes there first, so the holders are followed in order of time.
void Station::rehearse(Channels& channels, Time end) {
  holders_.clear();
  for (const Stop* delay : delays_) {
    for (const Time until : delay->resting.times()) hold(delay->node, until);
  }
  for (Port& port : ports_) port.served = 0;

  for (Time now = -never;;) {
    Port& port = *std::ranges::min_element(ports_, {}, &Port::nextArrival);
    const Time start = std::ssize(holders_) < channels.capacity ? std::max(now, port.nextArrival()) : never;
    const Time due = holders_.empty() ? never : holders_.front().until;
    now = std::min(start, due);
    if (now >= end) return;
    if (due < start) {
      std::ranges::pop_heap(holders_, std::greater{}, &Holder::until);
      const abi::Node& delay = *holders_.back().delay;
      holders_.pop_back();
      goOn(delay, now);
    } else {
      port.acquire->resting.times()[port.served++] = now;
      goOn(port.acquire->node, now);
    }
    channels.note(std::ssize(holders_));
  }
}

}  // namespace qsc::runtime
