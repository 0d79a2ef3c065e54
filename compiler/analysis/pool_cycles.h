#pragma once

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/model/model.h"

namespace qsc::analysis {

/// The closure rule of activity cycle diagrams. A cycle may pass through the outside, which all unlimited pools are.
void warnOfOpenCycles(const model::Model& model, Diagnostics& diagnostics);

}  // namespace qsc::analysis
