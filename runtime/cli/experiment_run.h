#pragma once

#include "runtime/cli/console.h"
#include "runtime/cli/local_disk.h"
#include "runtime/cli/options.h"

namespace qsc::cli {

/// Runs an experiment or a shard of one, or merges a folder, and writes the report. Returns the exit code.
[[nodiscard]] int runExperiment(const Options& options, LocalDisk& disk, Console& console);

}  // namespace qsc::cli
