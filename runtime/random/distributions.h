// GPSS World's 24 probability distributions, drawn from any source of uniform variates.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace qsc::random {

enum class Distribution : uint8_t {
  Beta,
  Binomial,
  DUniform,
  Exponential,
  ExtValA,
  ExtValB,
  Gamma,
  Geometric,
  InvGauss,
  InvWeibull,
  Laplace,
  Logistic,
  LogLaplace,
  LogLogistic,
  LogNormal,
  NegBinomial,
  Normal,
  Pareto,
  Pearson5,
  Pearson6,
  Poisson,
  Triangular,
  Uniform,
  Weibull,
};

struct DistributionSpec {
  Distribution distribution;
  std::string_view name;        ///< GPSS World's, in upper case.
  std::string_view parameters;  ///< Such as "min,max". The stream is not among them.
  size_t parameterCount;
  bool integer;  ///< Whether every draw is a whole number.
};

/// In the order of `Distribution`.
std::span<const DistributionSpec> distributions();

const DistributionSpec& specOf(Distribution distribution);

/// Null if the parameters are valid, else a phrase such as "the scale must be above 0".
/// Those that count something (DUNIFORM's ends, the trials, the successes) lose their fraction, here and in `draw`.
const char* violatedRule(Distribution distribution, std::span<const double> parameters);

class Source {
 public:
  /// In (0, 1): never 0 or 1.
  virtual double uniform() = 0;

  /// Normal variates come in pairs, and the second waits here. Clear it when the source is seeded again.
  std::optional<double> spareNormal;

 protected:
  ~Source() = default;
};

enum class Method : uint8_t {
  World,   ///< GPSS World's algorithms, which use the source in World's order.
  Native,  ///< Algorithms whose expected time has a bound that holds for all parameters.
};

/// The parameters must be valid. The result is never NaN; one too large for a double is infinite.
double draw(Distribution distribution, std::span<const double> parameters, Source& source, Method method);

}  // namespace qsc::random
