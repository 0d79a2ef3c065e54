#pragma once

namespace qsc::host {

/// The whole of a model executable. Returns its exit code.
[[nodiscard]] int runCommandLine(int argc, char** argv);

}  // namespace qsc::host
