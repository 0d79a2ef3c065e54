// The entity flow chart: a shape for each block, and an arrow for each way between two.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "compiler/analysis/flow_graph.h"
#include "compiler/diagram/charts.h"
#include "compiler/diagram/remarks.h"

namespace qsc::diagram {
namespace {

using analysis::Edge;
using model::Block;
using model::Verb;
using enum Edge::Kind;

std::string_view styleOf(const Block& block) {
  switch (block.verb) {
    case Verb::Generate: return R"(style="filled,rounded,bold" fillcolor="#d9f0d3")";
    case Verb::Terminate: return R"(style="filled,rounded,bold" fillcolor="#e4e4e4")";
    case Verb::Advance: return R"(peripheries=2 fillcolor="#fde3c0")";
    case Verb::Queue:
    case Verb::Depart:
    case Verb::Link:
    case Verb::Unlink: return R"(shape=ellipse margin="0.03,0.04" fillcolor="#ebe0f5")";
    case Verb::Seize:
    case Verb::Preempt:
    case Verb::Enter:
    case Verb::Release:
    case Verb::Leave: return R"(fillcolor="#d5e8f7")";
    case Verb::Transfer:
      if (!block.operands[0].present() && block.operands[1].isFixedEntity()) return R"(color="#b0b0b0")";
      [[fallthrough]];
    case Verb::Test:
    case Verb::Loop:
    case Verb::Examine:
    case Verb::Select: return R"(shape=hexagon margin="0,0.03" fillcolor="#fff6c2")";
    default: return "shape=box";
  }
}

std::string_view exitLabel(const Block& block) {
  switch (block.verb) {
    case Verb::Test:
    case Verb::Examine: return "no";
    case Verb::Transfer: return "was delayed";
    case Verb::Link: return "chain is open";
    case Verb::Unlink:
    case Verb::Remove:
    case Verb::Alter: return "too few";
    case Verb::Select:
    case Verb::Scan:
    case Verb::Displace: return "none";
    case Verb::Read: return "at the end";
    default: return "error";
  }
}

class FlowChart {
 public:
  FlowChart(const model::Model& model, const SourceSet& sources, DotWriter& dot)
      : model_(model),
        sources_(sources),
        dot_(dot),
        known_(model),
        graph_(model, known_),
        remarks_(model, known_, sources) {}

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
              fmt::format("{} group=c{}", styleOf(block), column));
    DotWriter::Label remarks;
    for (const model::Expression& operand : block.operands) remarks_.addFor(operand, remarks);
    if (graph_[number].losesTrack) remarks.emplace_back("goes to a computed block");
    if (graph_[number].origin && block.verb != Verb::Generate) remarks.emplace_back("entered at a threshold");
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
      case Next: return block.verb == Verb::Test && block.operands[1].present() ? "yes" : "";
      case Jump: return edges.size() == 1 || std::isnan(edge.share) ? "" : fmt::format("{:.4g}", edge.share);
      case Choice: return fmt::format("choice {}", index + 1);
      case Exit: return std::string(exitLabel(block));
      case Repeat: return "again";
      case GiveUp: return "gives up";
      case Copy: return "copies";
      case Resume: return "";
      case Unlinks:
      case Sends: return block.verb == Verb::Unlink ? "unlinked" : "displaced";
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
  const SourceSet& sources_;
  DotWriter& dot_;
  analysis::KnownValues known_;
  analysis::FlowGraph graph_;
  Remarks remarks_;
};

}  // namespace

void drawFlowChart(const model::Model& model, const SourceSet& sources, DotWriter& dot) {
  FlowChart(model, sources, dot).draw();
}

}  // namespace qsc::diagram
