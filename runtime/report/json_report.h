#pragma once

#include <memory>

#include "runtime/report/writer.h"

namespace qsc::report {

/// The format `qsc-report/1`. Snapshots pass to the sink as they come, and the rest at the end.
[[nodiscard]] std::unique_ptr<Writer> jsonWriter(Sink sink);

}  // namespace qsc::report
