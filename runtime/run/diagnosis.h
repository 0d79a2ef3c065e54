#pragma once

#include <string>

#include "runtime/engine/instance.h"

namespace qsc::runtime {

/// Says who waits for what, when nothing is left to happen.
[[nodiscard]] RunError diagnoseStandstill(Instance& run);
/// Says where the transactions have piled up. `ownLimit`: it was `--max-memory` that was reached, not the system's.
[[nodiscard]] RunError diagnoseMemory(Instance& run, bool ownLimit);
/// The error with its place, its source line and, if the model `hasRun`, the clock and the transaction.
[[nodiscard]] std::string errorMessage(Instance& run, const RunError& error, Site command, bool hasRun);

}  // namespace qsc::runtime
