#pragma once

#include "runtime/abi/program.h"

namespace qsc::host {

/// The whole of a model executable. Returns its exit code.
[[nodiscard]] int runCommandLine(const runtime::Program& program, int argc, char** argv);

}  // namespace qsc::host
