#pragma once

#include <string>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/diagnostics/source_set.h"

namespace qsc {

/// Without repeats.
[[nodiscard]] std::vector<const Diagnostic*> inSourceOrder(const Diagnostics& diagnostics);

/// The messages in source order, each with its line, a caret and its hint. Exact repeats are dropped. Past 100
/// messages the rest are counted, and errors are shown in preference to warnings.
[[nodiscard]] std::string render(const Diagnostics& diagnostics, const SourceSet& sources);

/// "error", "warning" or "note".
[[nodiscard]] std::string_view nameOf(Severity severity);

}  // namespace qsc
