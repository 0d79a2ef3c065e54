#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>

/// Telling what a number is on paper from what binary arithmetic made of it.
namespace qsc::abi {

/// For a magnitude below 2^51. Unlike std::nearbyint it is no library call on any processor.
constexpr double nearestWhole(double number) { return (number + 0x1.8p52) - 0x1.8p52; }

/// A little further from 0, so that dropping its fraction makes 29 of 0.29 * 100.
constexpr double nudged(double number) { return number + std::clamp(number * 0x1p-40, -0x1p-10, 0x1p-10); }

/// The whole number that it is within rounding error of, or else the number itself.
inline double wholeIfNear(double number) {
  const double whole = std::round(number);
  return std::abs(number - whole) <= std::abs(nudged(whole) - whole) ? whole : number;
}

/// The least whole number whose product with `number` is whole on paper: 10 for 0.3, and 3 for 20/60. It is 0 for a
/// number that is no simple fraction or short decimal.
inline double denominatorOf(double number) {
  // Beyond this, a number drawn at random would often pass.
  constexpr double mostDigits = 1e10;
  number = std::abs(number);
  if (number == std::floor(number)) return 1;
  const auto fits = [&](double denominator) {
    const double numerator = number * denominator;
    return std::abs(numerator - nearestWhole(numerator)) <= numerator * 0x1p-50;
  };

  // The convergents of its continued fraction.
  double previous = 0;
  double rest = number;
  for (double current = 1; std::max(1.0, number * current) * current <= mostDigits;) {
    if (fits(current)) return current;
    rest = 1 / (rest - std::floor(rest));
    previous = std::exchange(current, std::floor(rest) * current + previous);
  }
  for (std::int64_t power = 10; power <= 1'000'000'000 && number * static_cast<double>(power) <= mostDigits;) {
    if (fits(static_cast<double>(power))) return static_cast<double>(power);
    power *= 10;
  }
  return 0;
}

/// A multiple of `ticks` that is a denominator of `time` too; `ticks` if there is none, or it would be too fine.
inline double ticksWith(double ticks, double time) {
  constexpr std::int64_t finest = 1'000'000'000;
  const auto denominator = static_cast<std::int64_t>(denominatorOf(time));
  if (denominator == 0 || denominator > finest) return ticks;
  const std::int64_t common = std::lcm(static_cast<std::int64_t>(ticks), denominator);
  return common <= finest ? static_cast<double>(common) : ticks;
}

}  // namespace qsc::abi
