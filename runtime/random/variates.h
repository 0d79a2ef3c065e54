// The standard variates that need more than a formula. `draw` shifts and scales them.
#pragma once

#include "runtime/random/distributions.h"

namespace qsc::random {

double standardNormal(Source& source);

/// Of scale 1.
double standardGamma(double shape, Source& source, Method method);

/// The quotient of two independent gamma variates. It may be 0 or infinite, but is never NaN.
double gammaRatio(double shapeAbove, double shapeBelow, Source& source, Method method);

/// The mean may also be 0 or infinite.
double poisson(double mean, Source& source, Method method);

double binomial(double trials, double probability, Source& source, Method method);

/// Failures before the first success.
double geometric(double probability, Source& source, Method method);

/// Failures before the given number of successes.
double negativeBinomial(double successes, double probability, Source& source, Method method);

}  // namespace qsc::random
