#pragma once

#include <string>

#include "compiler/driver/compilation.h"

namespace qsc::driver {

/// What `qsc check --format json` prints.
[[nodiscard]] std::string checkReportAsJson(const Compilation& compilation);

}  // namespace qsc::driver
