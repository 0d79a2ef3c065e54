#pragma once

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/diagnostics/source_set.h"
#include "compiler/model/model.h"

namespace qsc::analysis {

/// Warns of the classic mistakes, in a model that has no errors. Where the model may be right, it says nothing.
void warn(const model::Model& model, const SourceSet& sources, Diagnostics& diagnostics);

}  // namespace qsc::analysis
