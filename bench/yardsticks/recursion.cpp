// No event list: Lindley's recursion for single servers, and Kiefer and Wolfowitz's for several, over batched variates.

#include <algorithm>

#include "bench/yardsticks/arguments.h"
#include "bench/yardsticks/batches.h"

namespace {

constexpr unsigned ringSize = 256;  // Start times that are kept. A run with a longer line aborts.

// Unlike std::max and std::min, these are each one instruction.
[[gnu::always_inline]] inline double larger(double a, double b) { return a > b ? a : b; }
[[gnu::always_inline]] inline double smaller(double a, double b) { return a < b ? a : b; }

// Start times only rise, so a line's greatest length is beaten just when the customer that many places ahead has not
// started by this arrival.
struct LineWatch {
  [[gnu::always_inline]] void record(unsigned customer, double arrival, double start) {
    starts[customer % ringSize] = start;
    if (starts[(customer - longest) % ringSize] > arrival) [[unlikely]]
      ++longest;
  }

  double starts[ringSize] = {};
  unsigned longest = 0;
};

// K stations in series, each with C servers.
template <int K, int C>
[[gnu::noinline]] void series(long n, std::uint64_t seed, double gap) {
  constexpr int batch = 128;
  static LineWatch lines[K];
  alignas(64) double draws[batch][K + 1];
  Rng8 rng(seed);
  double freeAt[K][C] = {}, arrival = 0, wait = 0, busy = 0;  // Each row of freeAt is sorted.
  unsigned customer = 0;
  while (customer < n) {
    rng.fill(draws, batch * (K + 1));
    for (const auto& e : draws) {
      arrival += gap * e[K];
      double t = arrival, waited = 0, served = 0;
#pragma GCC unroll 8
      for (int s = 0; s < K; ++s) {
        const double start = larger(t, freeAt[s][0]);
        lines[s].record(customer, t, start);
        waited = s ? waited + (start - t) : start - t;
        served = s ? served + e[s] : e[s];
        t = start + e[s];
#pragma GCC unroll 8
        for (int c = 0; c + 1 < C; ++c) freeAt[s][c] = smaller(c ? larger(freeAt[s][c], t) : t, freeAt[s][c + 1]);
        freeAt[s][C - 1] = C == 1 ? t : larger(freeAt[s][C - 1], t);
      }
      wait += waited;
      busy += served;
      ++customer;
    }
  }
  const unsigned longest = std::ranges::max_element(lines, {}, &LineWatch::longest)->longest;
  if (longest >= ringSize - 1) std::abort();
  const double end = freeAt[K - 1][C - 1];
  std::printf("%f %f %u %f\n", wait / customer, wait / end, longest, busy / end / K / C);
}

}  // namespace

int main(int argc, char** argv) {
  const auto [model, count, seed] = Arguments(argc, argv);
  if (model == "mm1") {
    series<1, 1>(count, seed, 1 / 0.9);
  } else if (model == "mm8") {
    series<1, 8>(count, seed, 1 / 7.2);
  } else if (model == "tandem") {
    series<5, 1>(count, seed, 1 / 0.8);
  } else {
    Arguments::refuse();
  }
}
