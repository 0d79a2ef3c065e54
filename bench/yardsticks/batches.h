#pragma once

#include <cstdint>
#include <cstring>

// Variates in batches: eight xoshiro256++ streams side by side, and a logarithm of vectors.

using F8 = double __attribute__((vector_size(64)));
using U8 = std::uint64_t __attribute__((vector_size(64)));

// -log(u) for normal u > 0: u = m * 2^e with m in [sqrt(1/2), sqrt(2)), log m = 2 atanh((m-1)/(m+1)).
[[gnu::always_inline]] inline F8 negLog(F8 u) {
  constexpr std::uint64_t rootHalf = 0x3fe6a09e667f3bcd, one = 0x3ff0000000000000, mantissa = (1ull << 52) - 1;
  const U8 shifted = (U8)u + (one - rootHalf);
  const F8 e = (F8)(shifted >> 52 | 0x4330000000000000) - (0x1p52 + 1023);
  const F8 m = (F8)((shifted & mantissa) + rootHalf);
  const F8 s = (m - 1) / (m + 1), z = s * s;
  F8 p = z * (2.0 / 19) + 2.0 / 17;
#pragma GCC unroll 8
  for (int k = 15; k > 0; k -= 2) p = p * z + 2.0 / k;
  return e * -0.6931471805599453 - s * p;
}

class Rng8 {
 public:
  explicit Rng8(std::uint64_t seed) {
    for (U8& word : state_)
      for (int lane = 0; lane < 8; ++lane) {  // splitmix64
        std::uint64_t z = seed += 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        word[lane] = z ^ z >> 31;
      }
  }
  [[gnu::always_inline]] U8 bits() {
    const U8 sum = state_[0] + state_[3], out = (sum << 23 | sum >> 41) + state_[0], t = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= t;
    state_[3] = state_[3] << 45 | state_[3] >> 19;
    return out;
  }
  [[gnu::always_inline]] F8 uniform() { return 2.0 - (F8)(bits() >> 12 | 0x3ff0000000000000); }  // (0, 1]
  [[gnu::always_inline]] F8 exponential() { return negLog(uniform()); }

  // Fills count doubles (a multiple of 8).
  template <bool Exponential = true>
  [[gnu::noinline]] void fill(void* out, int count) {
    Rng8 local = *this;
#pragma GCC unroll 2
    for (int i = 0; i < count / 8; ++i) {
      const F8 x = Exponential ? local.exponential() : local.uniform();
      std::memcpy(static_cast<char*>(out) + i * sizeof x, &x, sizeof x);
    }
    *this = local;
  }

 private:
  U8 state_[4];
};
