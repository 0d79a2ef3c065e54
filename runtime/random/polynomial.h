#pragma once

#include <array>
#include <bit>
#include <cstddef>

namespace qsc::random {

/// c[First] + c[First + 1] x + ... with Count terms, for a double or a vector of them.
/// Estrin's scheme: the two halves do not wait for each other, as the steps of Horner's rule do.
template <size_t First, size_t Count, class Real, size_t Size>
[[gnu::always_inline]] inline auto polynomialPart(const Real& x, const std::array<double, Size>& c) {
  if constexpr (Count == 1) {
    return c[First];
  } else {
    constexpr size_t half = std::bit_floor(Count - 1);
    Real power = x;
#pragma GCC unroll 4
    for (size_t exponent = 1; exponent < half; exponent *= 2) power = power * power;
    return polynomialPart<First, half>(x, c) + power * polynomialPart<First + half, Count - half>(x, c);
  }
}

/// c[0] + c[1] x + c[2] x² + ...
template <class Real, size_t Size>
[[gnu::always_inline]] inline Real polynomial(const Real& x, const std::array<double, Size>& c) {
  return polynomialPart<0, Size>(x, c);
}

/// The Taylor coefficients 1/first!, sign/(first + step)!, 1/(first + 2 step)!, ...
template <size_t Size>
constexpr std::array<double, Size> inverseFactorials(int first, int step, double sign) {
  std::array<double, Size> coefficients{};
  double factorial = 1;
  int reached = 0;
  for (size_t i = 0; i < Size; ++i) {
    while (reached < first + step * static_cast<int>(i)) factorial *= ++reached;
    coefficients[i] = (i % 2 == 0 ? 1 : sign) / factorial;
  }
  return coefficients;
}

}  // namespace qsc::random
