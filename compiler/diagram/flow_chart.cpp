// The entity flow chart: a shape for each block, and an arrow for each way between two.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "compiler/diagram/charts.h"
#include "compiler/diagram/looks.h"
#include "compiler/diagram/remarks.h"

namespace qsc::diagram {
namespace {

using analysis::Edge;
using model::Block;
using enum Edge::Kind;

class FlowChart {
 public:
  FlowChart(const analysis::Survey& survey, const SourceSet& sources, DotWriter& dot)
      : model_(survey.model),
        effects_(survey.effects),
        graph_(survey.graph),
        sources_(sources),
        dot_(dot),
        remarks_(survey.model, survey.known, sources) {}

  void draw() {
    int column = 0;
    for (std::int32_t number = 1; number <= model_.blockCount(); ++number) {
      // Graphviz keeps the blocks of one group in a straight line.
      if (number == 1 || std::ranges::count(graph_[number - 1].edges, number, &Edge::to) == 0) ++column;
      drawBlock(number, column);
    }
    for (std::int32_t number = 1; number <= model_.blockCount(); ++number) drawArrows(number);
  }

 private:
  static std::string idOf(std::int32_t block) { return fmt::format("b{}", block); }

  void drawBlock(std::int32_t number, int column) {
    const Block& block = model_.block(number);
    dot_.node(idOf(number), {block.label.empty() ? "" : block.label + ":", std::string(sources_.text(block.whole))},
              fmt::format("{} group=c{}", lookOf(block).style, column));
    DotWriter::Label remarks;
    for (const model::Expression& operand : block.operands()) remarks_.addFor(operand, remarks);
    if (graph_[number].losesTrack) remarks.emplace_back("goes to a computed block");
    if (graph_[number].origin && !effects_[number].creates) remarks.emplace_back("entered at a threshold");
    if (std::ranges::count(graph_[number].edges, model_.blockCount() + 1, &Edge::to) != 0) {
      remarks.emplace_back("runs off the end");
    }
    dot_.note(idOf(number), remarks);
  }

  [[nodiscard]] std::string labelOf(std::int32_t from, std::size_t index) const {
    const Block& block = model_.block(from);
    const std::vector<Edge>& edges = graph_[from].edges;
    const Edge& edge = edges[index];
    switch (edge.kind) {
      case Next: return effects_[from].work == model::Effects::Work::Routing && effects_[from].has(Exit) ? "yes" : "";
      case Jump: return edges.size() == 1 || std::isnan(edge.share) ? "" : fmt::format("{:.4g}", edge.share);
      case Choice: return fmt::format("choice {}", index + 1);
      case Exit: return std::string(lookOf(block).exit);
      case Repeat: return "again";
      case GiveUp: return "gives up";
      case Copy: return "copies";
      case Resume: return "";
      case Unlinks:
      case Sends: return effects_[from].unlinksFrom != nullptr ? "unlinked" : "displaced";
    }
    return {};
  }

  void drawArrows(std::int32_t from) {
    const std::vector<Edge>& edges = graph_[from].edges;
    for (std::size_t index = 0; index < edges.size(); ++index) {
      const Edge& edge = edges[index];
      if (edge.to > model_.blockCount()) continue;
      std::string style = edge.to == from + 1 ? "weight=8" : "weight=1";
      if (edge.kind == GiveUp) style += R"( style=dashed color="#b2182b" fontcolor="#b2182b")";
      if (edge.kind == Copy) style += " style=bold";
      if (edge.kind == Resume) style += " style=dotted";
      if (!edge.leavesBlock()) style += R"( style=dashed color="#762a83" fontcolor="#762a83")";
      dot_.edge(idOf(from), idOf(edge.to), labelOf(from, index), style);
    }
  }

  const model::Model& model_;
  const model::EffectsByBlock& effects_;
  const analysis::FlowGraph& graph_;
  const SourceSet& sources_;
  DotWriter& dot_;
  Remarks remarks_;
};

}  // namespace

void drawFlowChart(const analysis::Survey& survey, const SourceSet& sources, DotWriter& dot) {
  FlowChart(survey, sources, dot).draw();
}

}  // namespace qsc::diagram
