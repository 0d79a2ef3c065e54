#include "runtime/random/distributions.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "runtime/random/math.h"
#include "runtime/random/variates.h"

namespace qsc::random {
namespace {

double standardExponential(Source& source) { return -log(source.uniform()); }

double standardLaplace(Source& source) {
  const double u = source.uniform();
  return u <= 0.5 ? log(2 * u) : -log(2 * (1 - u));
}

double odds(Source& source) {
  const double u = source.uniform();
  return u / (1 - u);
}

/// Rounding must not carry the result past the maximum.
double between(double min, double max, double fraction) { return std::min(min + (max - min) * fraction, max); }

double discreteUniform(double min, double max, Source& source) {
  return std::min(min + std::floor(source.uniform() * (max - min + 1)), max);
}

double triangular(double min, double max, double mode, Source& source) {
  const double peak = (mode - min) / (max - min);
  const double u = source.uniform();
  return between(min, max, u <= peak ? std::sqrt(peak * u) : 1 - std::sqrt((1 - peak) * (1 - u)));
}

/// Michael, Schucany and Haas's method (1976). Its two roots are mean / spread and mean × spread.
double inverseGaussian(double mean, double shape, Source& source) {
  const double z = standardNormal(source);
  const double w = z * z / 2 * mean / shape;
  const double spread = 1 + w + std::sqrt(w) * std::sqrt(w + 2);
  return source.uniform() * (1 + 1 / spread) <= 1 ? mean / spread : mean * spread;
}

}  // namespace

double draw(Distribution distribution, std::span<const double> parameters, Source& source, Method method) {
  assert(parameters.size() == specOf(distribution).parameterCount);
  const std::span<const double> p = parameters;
  switch (distribution) {
    using enum Distribution;
    case Beta: return between(p[0], p[1], 1 / (1 + 1 / gammaRatio(p[2], p[3], source, method)));
    case Binomial: return binomial(std::trunc(p[0]), p[1], source, method);
    case DUniform: return discreteUniform(std::trunc(p[0]), std::trunc(p[1]), source);
    case Exponential: return p[0] + p[1] * standardExponential(source);
    case ExtValA: return p[0] + p[1] * log(standardExponential(source));
    case ExtValB: return p[0] - p[1] * log(standardExponential(source));
    case Gamma: return p[0] + p[1] * standardGamma(p[2], source, method);
    case Geometric: return geometric(p[0], source, method);
    case InvGauss: return p[0] + inverseGaussian(p[1], p[2], source);
    case InvWeibull: return p[0] + p[1] * pow(standardExponential(source), -1 / p[2]);
    case Laplace: return p[0] + p[1] * standardLaplace(source);
    case Logistic: return p[0] + p[1] * log(odds(source));
    case LogLaplace: return p[0] + p[1] * exp(standardLaplace(source) / p[2]);
    case LogLogistic: return p[0] + p[1] * pow(odds(source), 1 / p[2]);
    case LogNormal: return p[0] + exp(p[1] + p[2] * standardNormal(source));
    case NegBinomial: return negativeBinomial(std::trunc(p[0]), p[1], source, method);
    case Normal: return p[0] + p[1] * standardNormal(source);
    case Pareto: return p[0] * pow(source.uniform(), -1 / p[1]);
    case Pearson5: return p[0] + p[1] / standardGamma(p[2], source, method);
    case Pearson6: return p[0] + p[1] * gammaRatio(p[2], p[3], source, method);
    case Poisson: return poisson(p[0], source, method);
    case Triangular: return triangular(p[0], p[1], p[2], source);
    case Uniform: return between(p[0], p[1], source.uniform());
    case Weibull: return p[0] + p[1] * pow(standardExponential(source), 1 / p[2]);
  }
  __builtin_unreachable();
}

}  // namespace qsc::random
