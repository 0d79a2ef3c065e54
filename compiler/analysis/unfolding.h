#pragma once

#include <optional>

#include "compiler/analysis/branches.h"
#include "compiler/analysis/survey.h"

namespace qsc::analysis {

/// The flow graph with a node for each block and each set of Facts that a transaction can have there. A test that the
/// facts decide has one edge, so tests that pair up never seem to part. Nothing if it would be too large.
[[nodiscard]] std::optional<FlowGraph> unfold(const Survey& survey, Branches& branches);

}  // namespace qsc::analysis
