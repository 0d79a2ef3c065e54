#include "runtime/random/native.h"

#include <cassert>

#include "runtime/random/batch.h"

namespace qsc::random {
namespace {

using batch::Filler;
using batch::Law;

constexpr uint64_t goldenStep = 0x9e3779b97f4a7c15;

/// SplitMix64's output function: one to one, and each bit of the result depends on every bit given.
constexpr uint64_t mix(uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

#ifdef __x86_64__
template <Law Kind>
[[gnu::target("avx2")]] void fillAvx2(NativeStream::State& state, double* values, size_t count) {
  Filler<4>::fill<Kind>(state, values, count);
}

template <Law Kind>
[[gnu::target("avx512f")]] void fillAvx512(NativeStream::State& state, double* values, size_t count) {
  Filler<8>::fill<Kind>(state, values, count);
}
#endif

template <Law Kind>
void fill(NativeStream::State& state, [[maybe_unused]] VectorWidth width, std::span<double> values) {
  assert(values.size() % NativeStream::granule == 0);
#ifdef __x86_64__
  if (width == VectorWidth::Avx2) return fillAvx2<Kind>(state, values.data(), values.size());
  if (width == VectorWidth::Avx512) return fillAvx512<Kind>(state, values.data(), values.size());
#endif
  Filler<2>::fill<Kind>(state, values.data(), values.size());
}

}  // namespace

NativeStream::NativeStream(StreamKey key, VectorWidth width) : width_(width) {
  // Each step can be undone, so no two keys share a state. After the second round each word depends on the whole key.
  uint64_t a = mix(key.seed + goldenStep);
  uint64_t b = mix(key.replication + a);
  uint64_t c = mix(key.place + b);
  state_.counter = mix(key.multiplier + c);
  a = mix(a + state_.counter);
  b = mix(b + state_.counter);
  c = mix(c + state_.counter);
  for (size_t lane = 0; lane < lanes; ++lane) {
    state_.a[lane] = mix(a += goldenStep);
    state_.b[lane] = mix(b += goldenStep);
    state_.c[lane] = mix(c += goldenStep);
  }
}

void NativeStream::fillUniform(std::span<double> values) { fill<Law::Uniform>(state_, width_, values); }

void NativeStream::fillExponential(std::span<double> values) { fill<Law::Exponential>(state_, width_, values); }

void NativeStream::fillNormal(std::span<double> values) { fill<Law::Normal>(state_, width_, values); }

}  // namespace qsc::random
