#pragma once

#include "compiler/analysis/survey.h"
#include "compiler/diagram/dot_writer.h"

namespace qsc::diagram {

void drawFlowChart(const analysis::Survey& survey, const SourceSet& sources, DotWriter& dot);
void drawCycles(const analysis::Survey& survey, const SourceSet& sources, DotWriter& dot);

}  // namespace qsc::diagram
