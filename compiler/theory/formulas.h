#pragma once

namespace qsc::theory {

/// Erlang's C formula: the chance of having to wait in M/M/c. `erlangs` must be above 0 and below `servers`.
[[nodiscard]] double chanceOfWaiting(double servers, double erlangs);

/// The mean wait before service in M/M/c.
[[nodiscard]] double markovWait(double servers, double arrivalRate, double serviceTime);

/// The same in M/G/1, by the formula of Pollaczek and Khinchine.
[[nodiscard]] double generalWait(double arrivalRate, double serviceTime, double meanSquareServiceTime);

}  // namespace qsc::theory
