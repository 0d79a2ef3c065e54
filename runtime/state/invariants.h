#pragma once

#include "runtime/state/instance.h"

namespace qsc::runtime {

/// Throws std::logic_error unless the run's parts agree, as they must between any two moves. It visits every
/// transaction.
void checkInvariants(Instance& run);

}  // namespace qsc::runtime
