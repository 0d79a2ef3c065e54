#pragma once

#include "runtime/experiment/pilot.h"

namespace qsc::host {

/// Spreads tasks over that many threads.
[[nodiscard]] experiment::ForEachIndex onThreads(int threads);

}  // namespace qsc::host
