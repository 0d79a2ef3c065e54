// What GPSS/H works out in a way of its own.

#include <cmath>

#include "runtime/blocks/movement.h"
#include "runtime/scheduler/watchdog.h"

namespace qsc::runtime {

[[gnu::cold]] void warnOfZeroDivisor(Instance& run, Site site) {
  warnOnce(run, {"division-by-zero", site, "a division by zero gives 0"});
}

[[gnu::cold]] void qscSpare(Instance& run, Entity& entity) { run.entities.spared.insert(&entity); }

double qscQuotient(Instance& run, double left, double right, bool whole, Site site) {
  if (right == 0) [[unlikely]] {
    warnOfZeroDivisor(run, site);
    return 0;
  }
  return whole ? std::trunc(left / right) + 0.0 : left / right;
}

double qscSpread(Instance& run, std::int32_t place, double mean, double half, Site site) {
  if (rules().integerClock) {
    mean = std::trunc(mean);
    half = std::trunc(half);
  }
  if (half == 0) return mean;
  if (half > mean) [[unlikely]]
    failWith(site, "the spread is above the mean of %, so the time could be negative", mean);
  const double draw = qscDraw(run, place, 1, abi::Draw::Spread);
  if (rules().integerClock) return mean - half + std::min(2 * half, std::floor((2 * half + 1) * draw));
  return mean - half + 2 * half * draw;
}

bool qscComesFrom(Transaction& active, BlockNumber block) { return active.current == block; }

}  // namespace qsc::runtime
