#pragma once

#include "compiler/analysis/survey.h"
#include "compiler/diagnostics/diagnostics.h"
#include "compiler/diagnostics/source_set.h"

namespace qsc::analysis {

/// Warns of the classic mistakes. Where the model may be right, it says nothing.
void warn(const Survey& survey, const SourceSet& sources, Diagnostics& diagnostics);

}  // namespace qsc::analysis
