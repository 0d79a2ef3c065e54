#pragma once

#include "runtime/experiment/options.h"
#include "runtime/host/console.h"
#include "runtime/host/local_disk.h"

namespace qsc::host {

/// Runs the model once and writes its reports. Returns the exit code.
[[nodiscard]] int runOnce(experiment::Options options, const LocalDisk& disk, Console& console);

}  // namespace qsc::host
