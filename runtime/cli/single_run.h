#pragma once

#include "runtime/cli/console.h"
#include "runtime/cli/local_disk.h"
#include "runtime/cli/options.h"

namespace qsc::cli {

/// Runs the model once and writes its reports. Returns the exit code.
[[nodiscard]] int runOnce(Options options, const LocalDisk& disk, Console& console);

}  // namespace qsc::cli
