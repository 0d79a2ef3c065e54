#pragma once

#include "compiler/analysis/survey.h"
#include "compiler/diagnostics/diagnostics.h"

namespace qsc::analysis {

/// Warns of what is taken and not given back, and of what is given back and never taken.
void warnOfResources(const Survey& survey, const SourceSet& sources, Diagnostics& diagnostics);

}  // namespace qsc::analysis
