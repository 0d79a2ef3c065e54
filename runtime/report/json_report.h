#pragma once

#include <memory>

#include "runtime/report/writer.h"

namespace qsc::report {

/// The format `qsc-report/1`. Snapshots pass to the sink as they come. So do reports, unless they must wait for the
/// end because snapshots are expected.
[[nodiscard]] std::unique_ptr<Writer> jsonWriter(Sink sink, bool expectsSnapshots);

}  // namespace qsc::report
