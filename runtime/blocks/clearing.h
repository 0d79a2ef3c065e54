#pragma once

#include "runtime/state/instance.h"

namespace qsc::runtime {

/// CLEAR: removes all transactions, and starts the clock and the statistics again. Definitions and random streams stay.
void clearRun(Instance& run, bool zeroValues);

}  // namespace qsc::runtime
