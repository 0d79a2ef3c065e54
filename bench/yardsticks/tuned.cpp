// Event loops specialised to each model. Events still run one at a time in order, and every waiting customer has a
// record. Averages over time come from sums of waits and service times, which is exact once the system has drained.

#include <algorithm>
#include <bit>

#include "bench/yardsticks/arguments.h"
#include "bench/yardsticks/batches.h"
#include "bench/yardsticks/calendar.h"

namespace {

constexpr unsigned ringSize = 512;  // The waiting room. A run that overflows it aborts.

// Variates made in bulk. The event loop keeps the cursor in a register and tops up once per batch.
template <bool Exponential>
struct Variates {
  static constexpr int size = 2048;
  explicit Variates(std::uint64_t seed) : rng(seed) { rng.fill<Exponential>(buffer, size); }
  const double* begin() const { return buffer; }
  const double* ensure(const double* cursor, int needed) {
    const int used = cursor - buffer;
    if (used + needed <= size) return cursor;
    rng.fill<Exponential>(buffer, (used + 7) & ~7);  // the unread tail is still fresh
    return buffer;
  }
  Rng8 rng;
  alignas(64) double buffer[size];
};

// Fixed-slot event list: the slot number replaces the low 4 mantissa bits of a copy of the time, so a tree of
// minimum instructions finds it. Two times closer than 16 ulp are ordered by slot.
template <int N>
struct Slots {
  double time[N + 1], key[N + 1];
  Slots() {
    for (int i = 0; i <= N; ++i) set(i, never);
  }
  [[gnu::always_inline]] void set(std::uint64_t i, double t) {
    time[i] = t;
    key[i] = std::bit_cast<double>((std::bit_cast<std::uint64_t>(t) & ~15ull) | i);
  }
  template <int Lo, int Hi>
  [[gnu::always_inline]] double least() const {
    if constexpr (Hi - Lo == 1)
      return key[Lo];
    else {
      const double a = least<Lo, (Lo + Hi) / 2>(), b = least<(Lo + Hi) / 2, Hi>();
      return a < b ? a : b;
    }
  }
  [[gnu::always_inline]] unsigned next() const { return std::bit_cast<std::uint64_t>(least<0, N>()) & 15; }
};

void report(long n, double wait, double busy, double end, long maxQueue, int servers) {
  if (maxQueue >= ringSize - 1) std::abort();
  std::printf("%f %f %ld %f\n", wait / static_cast<double>(n), wait / end, maxQueue, busy / end / servers);
}

// One line. The servers' completion times stay sorted in registers.
template <int C>
void multiServer(long n, std::uint64_t seed, double gap) {
  Variates<true> exps(seed);
  const double* e = exps.begin();
  double ring[ringSize], done[C], now = 0, arrival = gap * *e++, wait = 0, busy = 0;
  std::fill_n(done, C, never);
  unsigned head = 0, tail = 0, maxQueue = 0;
  auto dropFirstAndInsert = [&](double t) {
    for (int i = 0; i + 1 < C; ++i) done[i] = std::min(std::max(done[i], t), done[i + 1]);
    done[C - 1] = C == 1 ? t : std::max(done[C - 1], t);
  };
  for (long left = n;;) {
    e = exps.ensure(e, 2);
    if (arrival < done[0]) {
      now = arrival;
      arrival = --left > 0 ? now + gap * *e++ : never;
      if (done[C - 1] == never) {
        busy += *e;
        const double t = now + *e++;
        for (int i = C - 1; i > 0; --i) done[i] = std::max(std::min(done[i], t), done[i - 1]);
        done[0] = std::min(done[0], t);
      } else {
        ring[tail++ % ringSize] = now;
        maxQueue = std::max(maxQueue, tail - head);
      }
    } else if (head != tail) {
      now = done[0];
      wait += now - ring[head++ % ringSize];
      busy += *e;
      dropFirstAndInsert(now + *e++);
    } else {
      if (done[0] == never) break;
      now = done[0];
      dropFirstAndInsert(never);
    }
  }
  report(n, wait, busy, now, maxQueue, C);
}

// Single servers in series, or with feedback. Slot K is the source; destination K + 1 is the exit.
template <int K, bool Feedback>
void network(long n, std::uint64_t seed, double gap) {
  constexpr unsigned source = K, outside = K + 1;
  Variates<true> exps(seed);
  Variates<false> uniforms(~seed);
  const double *e = exps.begin(), *u = uniforms.begin();
  std::uint8_t route[K + 1][11];  // by tenths
  for (unsigned i = 0; i <= K; ++i)
    for (unsigned d = 0; d <= 10; ++d)
      route[i][d] = !Feedback     ? (i == source ? 0
                                     : i + 1 < K ? i + 1
                                                 : outside)
                    : i == source ? d % 10
                    : d >= 8      ? outside
                                  : (i + (d < 5   ? 1
                                          : d < 7 ? 3
                                                  : 9)) %
                                   10;
  Slots<K + 1> slots;
  static double ring[K + 2][ringSize];  // arrival times of those present; the first is in service
  std::uint64_t head[K + 2] = {}, tail[K + 2] = {}, maxPresent = 1;
  double now = 0, wait = 0, busy = 0;
  long left = n;
  slots.set(source, gap * *e++);

  for (;;) {
    e = exps.ensure(e, 2);
    if (Feedback) u = uniforms.ensure(u, 1);
    const unsigned i = slots.next(), j = route[i][Feedback ? int(10 * *u++) : 0];
    if (slots.time[i] >= never) break;
    now = slots.time[i];
    if (i == source) {
      slots.set(i, --left > 0 ? now + gap * *e++ : never);
    } else if (++head[i] != tail[i]) {
      wait += now - ring[i][head[i] % ringSize];
      busy += *e;
      slots.set(i, now + *e++);
    } else {
      slots.set(i, never);
    }
    if (j == outside) continue;
    if (head[j] == tail[j]) {
      busy += *e;
      slots.set(j, now + *e++);
    }
    ring[j][tail[j]++ % ringSize] = now;
    maxPresent = std::max(maxPresent, tail[j] - head[j]);
  }
  report(n, wait, busy, now, static_cast<long>(maxPresent) - 1, K);
}

void preempt(long n, std::uint64_t seed) {
  Variates<true> exps(seed);
  const double* e = exps.begin();
  double high[ringSize], low[ringSize], nextHigh = e[0] / 0.3, nextLow = e[1] / 0.6, done = never;
  double lowRemaining = 0, highSum = 0, lowSum = 0;
  std::uint64_t highIn = 0, highOut = 0, lowIn = 0, lowOut = 0;
  e += 2;
  for (;;) {
    e = exps.ensure(e, 2);
    if (const double now = std::min(nextHigh, nextLow); now < done) {
      if (nextHigh < nextLow) {
        nextHigh = now + *e++ * (1 / 0.3);
        if (highIn == highOut) {
          lowRemaining = done - now;  // stays never when idle
          done = now + *e++;
        }
        high[highIn++ % ringSize] = now;
      } else {
        nextLow = now + *e++ * (1 / 0.6);
        if (lowIn == lowOut) {
          if (highIn == highOut)
            done = now + *e++;
          else
            lowRemaining = *e++;
        }
        low[lowIn++ % ringSize] = now;
      }
      if (lowIn - lowOut >= ringSize || highIn - highOut >= ringSize) std::abort();
      if (--n == 0) nextHigh = nextLow = never;
    } else if (highIn != highOut) {
      highSum += done - high[highOut++ % ringSize];
      done += highIn != highOut ? *e++ : lowRemaining;
    } else {
      if (done >= never) break;
      lowSum += done - low[lowOut++ % ringSize];
      done = lowIn != lowOut ? done + *e++ : never;
    }
  }
  std::printf("%f %f\n", lowSum / static_cast<double>(lowOut), highSum / static_cast<double>(highOut));
}

void hold(long n, std::uint64_t seed, long population) {
  Variates<true> exps(seed);
  const double* e = exps.begin();
  Calendar events(population);
  long* counter = allocateLarge<long>(population);
  for (long i = 0; i < population; ++i) {
    e = exps.ensure(e, 1);
    events.push({*e++, std::uint64_t(i)});
  }
  double now = 0;
  for (long k = 0; k < n; ++k) {
    e = exps.ensure(e, 1);
    const auto [time, id] = events.pop();
    if (time < now) std::abort();
    now = time;
    __builtin_prefetch(counter + events.upcoming(), 1);
    ++counter[id];
    events.push({now + *e++, id});
  }
  std::printf("%f %ld\n", static_cast<double>(n) / static_cast<double>(population) / now, counter[0]);
  std::free(counter);
}

}  // namespace

int main(int argc, char** argv) {
  const auto [model, count, seed] = Arguments(argc, argv);
  if (model == "mm1") {
    multiServer<1>(count, seed, 1 / 0.9);
  } else if (model == "mm8") {
    multiServer<8>(count, seed, 1 / 7.2);
  } else if (model == "tandem") {
    network<5, false>(count, seed, 1 / 0.8);
  } else if (model == "jackson") {
    network<10, true>(count, seed, 1 / 1.6);
  } else if (model == "preempt") {
    preempt(count, seed);
  } else if (model == "hold_1k" || model == "hold_1m") {
    hold(count, seed, model == "hold_1k" ? 1'000 : 1'000'000);
  } else {
    Arguments::refuse();
  }
}
