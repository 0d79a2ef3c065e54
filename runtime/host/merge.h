#pragma once

#include <string>

#include "runtime/experiment/findings.h"
#include "runtime/experiment/written_files.h"

namespace qsc::host {

/// The findings of the experiment kept in some folders; their shortfall names what those lack. Runs nothing. `local`
/// gives the program, the disk and the interrupt, and `written`, if any, gets what the replications wrote.
/// Throws FileError if a folder cannot be used, and RunFailed if it is interrupted.
[[nodiscard]] experiment::Findings merge(const std::vector<std::string>& folders, const runtime::RunOptions& local,
                                         experiment::WrittenFiles* written = nullptr);

}  // namespace qsc::host
