#include "compiler/theory/formulas.h"

#include <cmath>
#include <limits>

namespace qsc::theory {

double chanceOfWaiting(double servers, double erlangs) {
  // The reciprocal of Erlang's B formula, summed from the top: its terms overflow or vanish within some tens of
  // standard deviations, so the cost goes with the square root of the load.
  double sum = 1;
  double term = 1;
  for (double busy = servers; busy > 0 && std::isfinite(sum) && term > sum * std::numeric_limits<double>::epsilon();) {
    term *= busy-- / erlangs;
    sum += term;
  }
  const double load = erlangs / servers;
  return 1 / (load + (1 - load) * sum);
}

double markovWait(double servers, double arrivalRate, double serviceTime) {
  const double erlangs = arrivalRate * serviceTime;
  return chanceOfWaiting(servers, erlangs) * serviceTime / (servers - erlangs);
}

double generalWait(double arrivalRate, double serviceTime, double meanSquareServiceTime) {
  return arrivalRate * meanSquareServiceTime / (2 * (1 - arrivalRate * serviceTime));
}

}  // namespace qsc::theory
