#pragma once

#include "runtime/experiment/pilot.h"

namespace qsc::experiment {

/// Spreads tasks over that many threads.
[[nodiscard]] ForEachIndex onThreads(int threads);

}  // namespace qsc::experiment
