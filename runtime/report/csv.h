#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "runtime/report/writer.h"

namespace qsc::report {

/// A cell of text, quoted where it must be. Text that a spreadsheet would take for a formula gets a leading `'`.
[[nodiscard]] std::string csvText(std::string_view text);

/// The shortest digits that read back as the same number; an empty cell for NaN.
[[nodiscard]] std::string csvNumber(double value);

/// A row for each figure of each report and snapshot, as they come.
[[nodiscard]] std::unique_ptr<Writer> csvWriter(Sink sink);

}  // namespace qsc::report
