#pragma once

#include "compiler/diagram/dot_writer.h"
#include "compiler/model/model.h"

namespace qsc::diagram {

void drawFlowChart(const model::Model& model, const SourceSet& sources, DotWriter& dot);
void drawCycles(const model::Model& model, const SourceSet& sources, DotWriter& dot);

}  // namespace qsc::diagram
