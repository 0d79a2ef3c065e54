#include "runtime/random/lehmer.h"

namespace qsc::random {
namespace {

constexpr uint64_t modulus = 0x7fffffff;
constexpr uint64_t multiplier = 742938285;
constexpr uint64_t origin = 266301881;

uint32_t stateAt(uint64_t position) {
  uint64_t state = origin;
  for (uint64_t jump = multiplier; position != 0; position /= 2, jump = jump * jump % modulus) {
    if (position % 2 == 1) state = state * jump % modulus;
  }
  return static_cast<uint32_t>(state);
}

uint64_t magnitude(int64_t x) { return x < 0 ? 0 - static_cast<uint64_t>(x) : static_cast<uint64_t>(x); }

}  // namespace

HStream::HStream(int64_t position) : state_(stateAt(magnitude(position))), antithetic_(position < 0) {}

double HStream::fraction() {
  state_ = static_cast<uint32_t>(state_ * multiplier % modulus);
  const double u = state_ / double{modulus};
  return antithetic_ ? 1 - u : u;
}

}  // namespace qsc::random
