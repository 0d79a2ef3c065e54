// Normal and gamma variates.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "runtime/random/math.h"
#include "runtime/random/variates.h"

namespace qsc::random {
namespace {

// Above this shape, rounding swamps the acceptance test of Cheng's method.
constexpr double largestWorldShape = 1e12;

// Below this shape a gamma variate can underflow, and a quotient of two be 0/0.
constexpr double smallestWorldRatioShape = 0.05;

/// Cheng's method GB (1977), for a shape above 1.
double chengGamma(double shape, Source& source) {
  const double root = std::sqrt(2 * shape - 1);
  constexpr double log4 = 2 * std::numbers::ln2;
  for (;;) {
    const double u1 = source.uniform();
    const double u2 = source.uniform();
    const double v = log(u1 / (1 - u1)) / root;
    const double candidate = shape * exp(v);
    if (shape - log4 + (shape + root) * v - candidate >= log(u1 * u1 * u2)) return candidate;
  }
}

/// Ahrens and Dieter's method GS (1974), for a shape below 1.
double ahrensDieterGamma(double shape, Source& source) {
  const double bound = 1 + shape / std::numbers::e;
  for (;;) {
    const double p = bound * source.uniform();
    const double u = source.uniform();
    if (p <= 1) {
      const double candidate = pow(p, 1 / shape);
      if (u <= exp(-candidate)) return candidate;
    } else {
      const double candidate = -log((bound - p) / shape);
      if (u <= pow(candidate, shape - 1)) return candidate;
    }
  }
}

/// Marsaglia and Tsang's method (2000), for a shape of at least 1.
double marsagliaTsangGamma(double shape, Source& source) {
  const double d = shape - 1.0 / 3;
  const double c = 1 / (3 * std::sqrt(d));
  for (;;) {
    const double z = standardNormal(source);
    const double root = 1 + c * z;
    if (root <= 0) continue;
    const double v = root * root * root;
    const double u = source.uniform();
    const double square = z * z;
    if (u < 1 - 0.0331 * square * square || log(u) < square / 2 + d * (1 - v + log(v))) return d * v;
  }
}

/// A gamma variate as factor × exp(logUniform / shape), since G(a) = G(a + 1) U^(1/a). Neither part underflows.
struct SplitGamma {
  double factor;
  double logUniform;
};

SplitGamma splitGamma(double shape, Source& source) {
  if (shape >= 1) return {marsagliaTsangGamma(shape, source), 0};
  const double factor = marsagliaTsangGamma(shape + 1, source);
  return {factor, log(source.uniform())};
}

}  // namespace

/// Marsaglia's polar method.
double standardNormal(Source& source) {
  if (source.spareNormal) return *std::exchange(source.spareNormal, std::nullopt);
  for (;;) {
    const double v1 = 2 * source.uniform() - 1;
    const double v2 = 2 * source.uniform() - 1;
    const double w = v1 * v1 + v2 * v2;
    if (w == 0 || w >= 1) continue;
    const double factor = std::sqrt(-2 * log(w) / w);
    source.spareNormal = v2 * factor;
    return v1 * factor;
  }
}

double standardGamma(double shape, Source& source, Method method) {
  if (shape == 1) return -log(source.uniform());
  if (method == Method::World && shape <= largestWorldShape) {
    return shape > 1 ? chengGamma(shape, source) : ahrensDieterGamma(shape, source);
  }
  const SplitGamma gamma = splitGamma(shape, source);
  return shape > 1 ? gamma.factor : gamma.factor * exp(gamma.logUniform / shape);
}

double gammaRatio(double shapeAbove, double shapeBelow, Source& source, Method method) {
  const double smaller = std::min(shapeAbove, shapeBelow);
  if (smaller >= 1 || (method == Method::World && smaller >= smallestWorldRatioShape)) {
    const double above = standardGamma(shapeAbove, source, method);
    return above / standardGamma(shapeBelow, source, method);
  }
  const SplitGamma above = splitGamma(shapeAbove, source);
  const SplitGamma below = splitGamma(shapeBelow, source);
  // Dividing by the smaller shape last keeps both terms finite.
  const double difference = above.logUniform * (smaller / shapeAbove) - below.logUniform * (smaller / shapeBelow);
  return exp(difference / smaller + (log(above.factor) - log(below.factor)));
}

}  // namespace qsc::random
