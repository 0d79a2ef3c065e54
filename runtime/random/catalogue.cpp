// The distributions' names, parameters and rules.

#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/random/distributions.h"

namespace qsc::random {
namespace {

using enum Distribution;

constexpr DistributionSpec continuous(Distribution distribution, std::string_view name, std::string_view parameters) {
  return {distribution, name, parameters, static_cast<size_t>(std::ranges::count(parameters, ',')) + 1, false};
}

constexpr DistributionSpec discrete(Distribution distribution, std::string_view name, std::string_view parameters) {
  DistributionSpec spec = continuous(distribution, name, parameters);
  spec.integer = true;
  return spec;
}

constexpr std::array specs = {
    continuous(Beta, "BETA", "min,max,shape1,shape2"),
    discrete(Binomial, "BINOMIAL", "trials,probability"),
    discrete(DUniform, "DUNIFORM", "min,max"),
    continuous(Exponential, "EXPONENTIAL", "locate,scale"),
    continuous(ExtValA, "EXTVALA", "locate,scale"),
    continuous(ExtValB, "EXTVALB", "locate,scale"),
    continuous(Gamma, "GAMMA", "locate,scale,shape"),
    discrete(Geometric, "GEOMETRIC", "probability"),
    continuous(InvGauss, "INVGAUSS", "locate,scale,shape"),
    continuous(InvWeibull, "INVWEIBULL", "locate,scale,shape"),
    continuous(Laplace, "LAPLACE", "locate,scale"),
    continuous(Logistic, "LOGISTIC", "locate,scale"),
    continuous(LogLaplace, "LOGLAPLACE", "locate,scale,shape"),
    continuous(LogLogistic, "LOGLOGIS", "locate,scale,shape"),
    continuous(LogNormal, "LOGNORMAL", "locate,scale,shape"),
    discrete(NegBinomial, "NEGBINOM", "successes,probability"),
    continuous(Normal, "NORMAL", "mean,deviation"),
    continuous(Pareto, "PARETO", "locate,scale"),
    continuous(Pearson5, "PEARSON5", "locate,scale,shape"),
    continuous(Pearson6, "PEARSON6", "locate,scale,shape1,shape2"),
    discrete(Poisson, "POISSON", "mean"),
    continuous(Triangular, "TRIANGULAR", "min,max,mode"),
    continuous(Uniform, "UNIFORM", "min,max"),
    continuous(Weibull, "WEIBULL", "locate,scale,shape"),
};
static_assert(specs.size() == static_cast<size_t>(Weibull) + 1);
static_assert(std::ranges::is_sorted(specs, {}, &DistributionSpec::distribution));

const char* require(bool holds, const char* rule) { return holds ? nullptr : rule; }

const char* firstOf(const char* rule, const char* other) { return rule != nullptr ? rule : other; }

const char* scaleRule(double scale) { return require(scale > 0, "the scale must be above 0"); }

const char* shapeRule(double shape) { return require(shape > 0, "the shape must be above 0"); }

const char* shapesRule(double a, double b) { return require(a > 0 && b > 0, "both shapes must be above 0"); }

const char* probabilityRule(double p) { return require(p > 0 && p < 1, "the probability must be above 0 and below 1"); }

const char* widthRule(double min, double max) {
  return require(std::isfinite(max - min), "the minimum and the maximum must be less than 1e308 apart");
}

const char* rangeRule(double min, double max) {
  return firstOf(require(min < max, "the minimum must be below the maximum"), widthRule(min, max));
}

}  // namespace

std::span<const DistributionSpec> distributions() { return specs; }

const DistributionSpec& specOf(Distribution distribution) { return specs[static_cast<size_t>(distribution)]; }

const char* violatedRule(Distribution distribution, std::span<const double> parameters) {
  const std::span<const double> p = parameters;
  if (p.size() != specOf(distribution).parameterCount) return "the number of parameters is wrong";
  if (!std::ranges::all_of(p, [](double x) { return std::isfinite(x); })) {
    return "every parameter must be a finite number";
  }
  switch (distribution) {
    case Beta: return firstOf(rangeRule(p[0], p[1]), shapesRule(p[2], p[3]));
    case Binomial: return firstOf(require(p[0] >= 1, "the number of trials must be at least 1"), probabilityRule(p[1]));
    case DUniform:
      return firstOf(require(std::trunc(p[0]) <= std::trunc(p[1]), "the minimum must not be above the maximum"),
                     widthRule(p[0], p[1]));
    case Exponential:
    case ExtValA:
    case ExtValB:
    case Laplace:
    case Logistic: return scaleRule(p[1]);
    case Gamma:
    case InvGauss:
    case InvWeibull:
    case LogLaplace:
    case LogLogistic:
    case Pearson5:
    case Weibull: return firstOf(scaleRule(p[1]), shapeRule(p[2]));
    case Geometric: return probabilityRule(p[0]);
    case LogNormal: return shapeRule(p[2]);
    case NegBinomial:
      return firstOf(require(p[0] >= 1, "the number of successes must be at least 1"), probabilityRule(p[1]));
    case Normal: return require(p[1] > 0, "the standard deviation must be above 0");
    case Pareto: return firstOf(require(p[0] > 0, "the location must be above 0"), scaleRule(p[1]));
    case Pearson6: return firstOf(scaleRule(p[1]), shapesRule(p[2], p[3]));
    case Poisson: return require(p[0] > 0, "the mean must be above 0");
    case Triangular:
      return firstOf(rangeRule(p[0], p[1]),
                     require(p[0] < p[2] && p[2] < p[1],
                             "the mode, which comes last, must be above the minimum and below the maximum"));
    case Uniform: return rangeRule(p[0], p[1]);
  }
  __builtin_unreachable();
}

}  // namespace qsc::random
