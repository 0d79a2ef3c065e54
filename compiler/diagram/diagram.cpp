#include "compiler/diagram/diagram.h"

#include "compiler/diagram/charts.h"

namespace qsc::diagram {

std::string toDot(const analysis::Survey& survey, const SourceSet& sources) {
  const model::Model& model = survey.model;
  DotWriter dot;
  dot.open("digraph model");
  dot.statement(R"(graph [fontname="Helvetica" fontsize=13 newrank=true nodesep=0.35 ranksep=0.22 pad=0.15])");
  dot.statement(R"(node [fontname="Helvetica" fontsize=11 shape=box style=filled fillcolor=white color="#404040" )"
                R"(height=0.3 margin="0.12,0.05"])");
  dot.statement(R"(edge [fontname="Helvetica" fontsize=10 color="#404040" arrowsize=0.7])");

  const bool hasCycles = !model.pools.empty();
  if (hasCycles && !model.blocks.empty()) {
    dot.statement(R"(graph [color="#a0a0a0"])");
    dot.open("subgraph cluster_blocks");
    dot.caption({"Blocks"});
    drawFlowChart(survey, sources, dot);
    dot.close();
    dot.open("subgraph cluster_activities");
    dot.caption({"Activities"});
    dot.statement("margin=20");
    drawCycles(survey, sources, dot);
    dot.close();
  } else if (hasCycles) {
    dot.statement("ranksep=0.45");
    drawCycles(survey, sources, dot);
  } else {
    drawFlowChart(survey, sources, dot);
  }
  dot.close();
  return dot.text();
}

}  // namespace qsc::diagram
