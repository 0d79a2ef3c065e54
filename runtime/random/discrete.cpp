// Poisson, binomial, geometric and negative binomial variates.

#include <array>
#include <cmath>
#include <numbers>

#include "runtime/random/math.h"
#include "runtime/random/polynomial.h"
#include "runtime/random/variates.h"

namespace qsc::random {
namespace {

// World's methods draw once for each event or trial. Past this many, the native ones stand in.
constexpr double mostWorldDraws = 1e6;

// Hörmann's methods need at least this mean; below it a search from 0 is short.
constexpr double leastMeanForRejection = 10;

/// The logarithm of the Poisson probability of k. For large k, Stirling's series is arranged so that its large terms
/// cancel on paper rather than in rounding.
double logPoissonMass(double k, double mean) {
  if (k < 16) {
    double factorial = 1;
    for (int i = 2; i <= k; ++i) factorial *= i;
    return k * log(mean) - mean - log(factorial);
  }
  constexpr std::array<double, 4> stirling = {1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680};
  const double excess = k - mean;
  return (excess - k * log1p(excess / mean)) - log(2 * std::numbers::pi * k) / 2 -
         polynomial(1 / (k * k), stirling) / k;
}

/// Inversion by a search upwards from 0. `ratio(k)` is P(k) / P(k - 1).
template <class Ratio>
double searchFromZero(double massAtZero, Ratio ratio, Source& source) {
  for (;;) {
    double u = source.uniform();
    double mass = massAtZero;
    for (int k = 0; mass > 0; mass *= ratio(++k)) {
      if (u <= mass) return k;
      u -= mass;
    }
    // Rounding left the masses' sum short of u.
  }
}

/// The curve that covers a distribution in Hörmann's transformed rejection with a squeeze (1993).
struct Hat {
  double a;
  double b;
  double centre;
  double height;
  double squeeze;
  double largest;
};

template <class LogMass>
double transformedRejection(const Hat& hat, LogMass logMass, Source& source) {
  for (;;) {
    const double u = source.uniform() - 0.5;
    const double v = source.uniform();
    const double margin = 0.5 - std::abs(u);
    const double k = std::floor((2 * hat.a / margin + hat.b) * u + hat.centre);
    if (k < 0 || k > hat.largest) continue;
    if (margin >= 0.07 && v <= hat.squeeze) return k;
    if (log(v * hat.height / (hat.a / (margin * margin) + hat.b)) <= logMass(k)) return k;
  }
}

/// Method PTRS.
double poissonByRejection(double mean, Source& source) {
  const double b = 0.931 + 2.53 * std::sqrt(mean);
  const Hat hat = {.a = -0.059 + 0.02483 * b,
                   .b = b,
                   .centre = mean + 0.43,
                   .height = 1.1239 + 1.1328 / (b - 3.4),
                   .squeeze = 0.9277 - 3.6224 / (b - 2),
                   .largest = HUGE_VAL};
  return transformedRejection(hat, [&](double k) { return logPoissonMass(k, mean); }, source);
}

/// Method BTRS, for p up to 1/2.
double binomialByRejection(double trials, double p, Source& source) {
  const double mean = trials * p;
  const double deviation = std::sqrt(mean * (1 - p));
  const double b = 1.15 + 2.53 * deviation;
  const Hat hat = {.a = -0.0873 + 0.0248 * b + 0.01 * p,
                   .b = b,
                   .centre = mean + 0.5,
                   .height = (2.83 + 5.1 / b) * deviation,
                   .squeeze = 0.92 - 4.2 / b,
                   .largest = trials};
  // Successes and failures are two Poisson counts with a given sum.
  const auto logWeight = [&](double k) { return logPoissonMass(k, mean) + logPoissonMass(trials - k, trials - mean); };
  const double mode = std::floor(mean + p);
  return transformedRejection(hat, [&](double k) { return logWeight(k) - logWeight(mode); }, source);
}

double poissonByProduct(double mean, Source& source) {
  constexpr double largestPart = 500;  // exp(-mean) must not underflow.
  double events = 0;
  while (mean > 0) {
    const double part = mean < largestPart ? mean : largestPart;
    const double limit = exp(-part);
    double product = source.uniform();
    while (product >= limit) {
      product *= source.uniform();
      ++events;
    }
    mean -= part;
  }
  return events;
}

}  // namespace

double poisson(double mean, Source& source, Method method) {
  if (method == Method::World && mean <= mostWorldDraws) return poissonByProduct(mean, source);
  if (mean < leastMeanForRejection) return searchFromZero(exp(-mean), [&](int k) { return mean / k; }, source);
  return std::isinf(mean) ? mean : poissonByRejection(mean, source);
}

double binomial(double trials, double probability, Source& source, Method method) {
  if (method == Method::World && trials <= mostWorldDraws) {
    int successes = 0;
    for (int i = 0; i < trials; ++i) successes += source.uniform() <= probability ? 1 : 0;
    return successes;
  }
  if (probability > 0.5) return trials - binomial(trials, 1 - probability, source, method);
  if (trials * probability >= leastMeanForRejection) return binomialByRejection(trials, probability, source);
  const double odds = probability / (1 - probability);
  return searchFromZero(exp(trials * log1p(-probability)), [&](int k) { return odds * (trials - k + 1) / k; }, source);
}

double geometric(double probability, Source& source, Method method) {
  // World's u is a round number and can equal 1 - p, where the last bit of the divisor decides the result.
  const bool asWorld = method == Method::World && probability >= 1e-6;
  return std::floor(log(source.uniform()) / (asWorld ? log(1 - probability) : log1p(-probability)));
}

double negativeBinomial(double successes, double probability, Source& source, Method method) {
  if (method == Method::World && successes <= mostWorldDraws) {
    double failures = 0;
    for (int i = 0; i < successes; ++i) failures += geometric(probability, source, method);
    return failures;
  }
  const double mean = standardGamma(successes, source, Method::Native) * (1 - probability) / probability;
  return poisson(mean, source, Method::Native);
}

}  // namespace qsc::random
