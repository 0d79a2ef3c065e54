// Many short, independent days, as an experiment runs them, with the standard library. The answer is one figure's mean
// over the days, and its standard deviation comes next.

#include <algorithm>
#include <cmath>
#include <deque>

#include "bench/yardsticks/arguments.h"
#include "bench/yardsticks/standard.h"

namespace {

constexpr double closing = 480;

struct Moments {
  double n = 0, mean = 0, squares = 0;
  void add(double x) {
    const double step = x - mean;
    mean += step / ++n;
    squares += step * (x - mean);
  }
};

// One line before `servers` servers. Returns GPSS's mean wait, which counts waits under way as far as they got.
template <class Gap, class Service>
double shop(int servers, Gap gap, Service service, Moments& utilisation) {
  EventList events;
  long waiting = 0, entries = 0;
  int busy = 0;
  double last = 0, queueArea = 0, busyArea = 0;
  events.push({gap(), 0});
  for (;;) {
    const auto [time, isDeparture] = events.top();
    events.pop();
    const double now = std::min(time, closing);
    queueArea += static_cast<double>(waiting) * (now - last);
    busyArea += busy * (now - last);
    last = now;
    if (time > closing) break;
    if (isDeparture) {
      --busy;
    } else {
      ++entries;
      ++waiting;
      events.push({now + gap(), 0});
    }
    if (waiting > 0 && busy < servers) {
      --waiting;
      ++busy;
      events.push({now + service(), 1});
    }
  }
  utilisation.add(busyArea / closing / servers);
  return queueArea / static_cast<double>(entries);
}

// Shifts, a daily profile and callers who hang up. Returns the share of calls answered within 20 seconds.
double callCentre(int size) {
  constexpr long arrival = -1, departure = -2, newShift = -3;  // from 0 up: that caller's patience ends
  constexpr double starts[] = {0, 120, 360, 720}, rates[] = {1, 4, 2};
  const int agents[] = {size == 1 ? 4 : 32, size == 1 ? 14 : 120, size == 1 ? 8 : 62};
  struct Caller {
    double arrived;
    bool waiting;
  };
  std::vector<Caller> callers;
  std::deque<long> line;
  EventList events;
  int busy = 0, shift = 0;
  long inTime = 0;
  const auto scheduleArrival = [&](double from) {
    for (int part = shift; part < 3; from = starts[++part]) {
      const double time = from + exponential(1 / (size * rates[part]));
      if (time < starts[part + 1]) return events.push({time, arrival});
    }
  };
  scheduleArrival(0);
  events.push({starts[1], newShift});
  events.push({starts[2], newShift});
  while (!events.empty() && events.top().time <= 780) {
    const auto [now, what] = events.top();
    events.pop();
    if (what == arrival) {
      if (busy >= agents[shift]) events.push({now + exponential(2), std::ssize(callers)});
      line.push_back(std::ssize(callers));
      callers.push_back({now, true});
      scheduleArrival(now);
    } else if (what == departure) {
      --busy;
    } else if (what == newShift) {
      ++shift;
    } else {
      callers[what].waiting = false;
    }
    for (; !line.empty() && busy < agents[shift]; line.pop_front()) {
      Caller& caller = callers[line.front()];
      if (!caller.waiting) continue;
      caller.waiting = false;
      inTime += now - caller.arrived <= 20.0 / 60;
      ++busy;
      events.push({now + exponential(3), departure});
    }
  }
  return static_cast<double>(inTime) / static_cast<double>(callers.size());
}

// Three kinds of job, each with its route through five groups of machines. Returns the mean time in the shop.
double jobShop() {
  constexpr int route[] = {2, 0, 1, 4, -1, 3, 0, 2, -1, 1, 4, 0, 3, 2, -1};
  constexpr double means[] = {0.5, 0.6, 0.85, 0.5, 0, 1.1, 0.8, 0.75, 0, 1.2, 0.25, 0.7, 0.9, 1.0, 0};
  struct Job {
    double arrived;
    int step;
  };
  struct Group {
    int idle;
    std::deque<long> line = {};
    double last = 0, queueArea = 0;
  };
  Group groups[] = {{3}, {2}, {4}, {3}, {1}};
  std::vector<Job> jobs;
  EventList events;
  Moments stay;
  events.push({exponential(0.25), -1});
  while (events.top().time <= 200) {
    auto [now, job] = events.top();
    events.pop();
    const auto serve = [&, now = now](Group& group, long joining) {
      group.queueArea += static_cast<double>(group.line.size()) * (now - group.last);
      group.last = now;
      if (joining >= 0) group.line.push_back(joining);
      if (group.idle == 0 || group.line.empty()) return;
      const double half = means[jobs[group.line.front()].step] / 2;
      events.push({now + exponential(half) + exponential(half), group.line.front()});
      group.line.pop_front();
      --group.idle;
    };
    if (job < 0) {
      events.push({now + exponential(0.25), -1});
      const double u = uniform(0, 1);
      job = std::ssize(jobs);
      jobs.push_back({now, u < 0.3 ? 0 : u < 0.8 ? 5 : 9});
    } else {
      Group& left = groups[route[jobs[job].step++]];
      ++left.idle;
      serve(left, -1);
    }
    const int next = route[jobs[job].step];
    next < 0 ? stay.add(now - jobs[job].arrived) : serve(groups[next], job);
  }
  return stay.mean;
}

}  // namespace

int main(int argc, char** argv) {
  const auto [model, days, seed] = Arguments(argc, argv);
  engine.seed(seed);
  Moments figure, utilisation;
  for (long day = 0; day < days; ++day) {
    if (model == "calls_day" || model == "centre_day") {
      figure.add(callCentre(model == "calls_day" ? 1 : 10));
    } else if (model == "job_shop") {
      figure.add(jobShop());
    } else if (model == "barber_day") {
      figure.add(shop(1, [] { return uniform(12, 24); }, [] { return uniform(12, 20); }, utilisation));
    } else if (model == "bank_day") {
      figure.add(shop(4, [] { return exponential(1); }, [] { return exponential(3); }, utilisation));
    } else {
      Arguments::refuse();
    }
  }
  std::printf("%f %f %f\n", figure.mean, std::sqrt(figure.squares / figure.n), utilisation.mean);
}
