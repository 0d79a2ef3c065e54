#pragma once

#include <string>

#include "compiler/driver/compilation.h"

namespace qsc::driver {

/// What `--explain` prints: the engine and the data structures, and why.
[[nodiscard]] std::string explain(const Compilation& compilation);

}  // namespace qsc::driver
