// The event loop that a competent programmer writes with the standard library.

#include <algorithm>
#include <deque>

#include "bench/yardsticks/arguments.h"
#include "bench/yardsticks/standard.h"

namespace {

struct Station {
  std::deque<double> waiting;  // arrival times
  int busy = 0;
  std::size_t maxQueue = 0;
  double last = 0, queueArea = 0, busyArea = 0, wait = 0;
  void advance(double now) {
    queueArea += static_cast<double>(waiting.size()) * (now - last);
    busyArea += busy * (now - last);
    last = now;
  }
};

void network(long n, double rate, int stations, int servers, bool feedback) {
  constexpr long arrival = -1;
  std::vector<Station> net(stations);
  EventList events;
  double now = 0;
  auto join = [&](long i) {
    Station& s = net[i];
    s.advance(now);
    if (s.busy < servers) {
      ++s.busy;
      events.push({now + exponential(1), i});
    } else {
      s.waiting.push_back(now);
      s.maxQueue = std::max(s.maxQueue, s.waiting.size());
    }
  };
  events.push({exponentialAtRate(rate), arrival});
  for (long left = n; !events.empty();) {
    const auto [time, i] = events.top();
    events.pop();
    now = time;
    if (i == arrival) {
      if (--left > 0) events.push({now + exponentialAtRate(rate), arrival});
      join(feedback ? long(uniform(0, 1) * stations) : 0);
      continue;
    }
    Station& s = net[i];
    s.advance(now);
    if (s.waiting.empty()) {
      --s.busy;
    } else {
      s.wait += now - s.waiting.front();
      s.waiting.pop_front();
      events.push({now + exponential(1), i});
    }
    if (!feedback) {
      if (i + 1 < stations) join(i + 1);
    } else if (const double u = uniform(0, 1); u < 0.8) {
      join((i + (u < 0.5 ? 1 : u < 0.7 ? 3 : 9)) % 10);
    }
  }
  double wait = 0, queueArea = 0, busyArea = 0;
  std::size_t maxQueue = 0;
  for (const Station& s : net) {
    wait += s.wait;
    queueArea += s.queueArea;
    busyArea += s.busyArea;
    maxQueue = std::max(maxQueue, s.maxQueue);
  }
  std::printf("%f %f %zu %f\n", wait / static_cast<double>(n), queueArea / now, maxQueue,
              busyArea / now / stations / servers);
}

void preempt(long n) {
  struct Job {
    double arrived, remaining;
  };
  constexpr double rates[2] = {0.3, 0.6};
  constexpr int idle = 2;
  std::deque<Job> jobs[2];
  EventList events;  // what: 0, 1 = arrival of that class; above = a service's ticket (stale ones are skipped)
  long ticket = 1, count[2] = {};
  int serving = idle;
  double now = 0, end = 0, sojourn[2] = {};
  auto dispatch = [&] {
    serving = !jobs[0].empty() ? 0 : !jobs[1].empty() ? 1 : idle;
    if (serving != idle) events.push({end = now + jobs[serving].front().remaining, ++ticket});
  };
  for (int k : {0, 1}) events.push({exponentialAtRate(rates[k]), k});
  while (!events.empty()) {
    const auto [time, what] = events.top();
    events.pop();
    now = time;
    if (what < 2) {
      if (n-- <= 0) continue;
      events.push({now + exponentialAtRate(rates[what]), what});
      jobs[what].push_back({now, exponential(1)});
      if (what < serving) {
        if (serving != idle) jobs[serving].front().remaining = end - now;
        dispatch();
      }
    } else if (what == ticket) {
      sojourn[serving] += now - jobs[serving].front().arrived;
      ++count[serving];
      jobs[serving].pop_front();
      dispatch();
    }
  }
  std::printf("%f %f\n", sojourn[1] / static_cast<double>(count[1]), sojourn[0] / static_cast<double>(count[0]));
}

void hold(long n, long population) {
  EventList events;
  std::vector<long> counter(population);
  for (long i = 0; i < population; ++i) events.push({exponential(1), i});
  for (long k = 0; k < n; ++k) {
    const auto [now, id] = events.top();
    events.pop();
    ++counter[id];
    events.push({now + exponential(1), id});
  }
  std::printf("%f %ld\n", static_cast<double>(n) / static_cast<double>(population) / events.top().time, counter[0]);
}

}  // namespace

int main(int argc, char** argv) {
  const auto [model, count, seed] = Arguments(argc, argv);
  engine.seed(seed);
  if (model == "mm1") {
    network(count, 0.9, 1, 1, false);
  } else if (model == "mm8") {
    network(count, 7.2, 1, 8, false);
  } else if (model == "tandem") {
    network(count, 0.8, 5, 1, false);
  } else if (model == "jackson") {
    network(count, 1.6, 10, 1, true);
  } else if (model == "preempt") {
    preempt(count);
  } else if (model == "hold_1k" || model == "hold_1m") {
    hold(count, model == "hold_1k" ? 1'000 : 1'000'000);
  } else {
    Arguments::refuse();
  }
}
