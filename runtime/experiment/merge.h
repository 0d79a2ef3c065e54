#pragma once

#include <atomic>
#include <string>

#include "runtime/experiment/findings.h"

namespace qsc::experiment {

/// The findings of the experiment kept in a folder; their shortfall names what it lacks. Runs nothing.
/// Throws FileError if the folder cannot be used, and RunFailed if `interrupt` is set.
[[nodiscard]] Findings merge(const std::string& folder, const std::atomic<bool>* interrupt);

}  // namespace qsc::experiment
