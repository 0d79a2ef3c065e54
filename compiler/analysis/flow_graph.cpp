#include "compiler/analysis/flow_graph.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace qsc::analysis {

using model::Block;
using model::Expression;
using model::Verb;
using enum Edge::Kind;

namespace {

bool namesBlock(const Expression& operand) {
  return operand.kind == Expression::Kind::Entity && operand.entity == model::EntityKind::Block;
}

/// Gives each block its edges.
class Wiring {
 public:
  Wiring(const model::Model& model, const KnownValues& known, std::vector<FlowGraph::Node>& nodes)
      : model_(model), known_(known), outcomes_(model, known), nodes_(nodes), budget_(model.blocks.size()) {}

  /// Returns false if transactions appear at a block that cannot be told.
  bool run() {
    for (from_ = 1; from_ <= model_.blockCount(); ++from_) wire(model_.block(from_));
    joinUserChains();
    return markThresholdBlocks();
  }

 private:
  FlowGraph::Node& node() { return nodes_[from_]; }

  void add(double to, Edge::Kind kind, double share, bool computed = false) {
    if (to < 1 || to >= model_.blockCount() + 2) return;
    node().edges.push_back({static_cast<std::int32_t>(to), kind, share, computed});
  }

  void goOn(double share = 1) { add(from_ + 1, Next, share); }

  void loseTrack() { node().goesElsewhere = node().losesTrack = true; }

  void lead(const Expression& destination, Edge::Kind kind, double share = unknown) {
    if (!destination.present()) return add(from_ + 1, kind, share);
    const Outcomes outcomes = outcomes_.of(destination);
    if (!outcomes) return loseTrack();
    for (const auto& [block, probability] : *outcomes) add(block, kind, share * probability, std::isnan(probability));
  }

  void leadIfGiven(const Expression& destination, Edge::Kind kind) {
    if (destination.present()) lead(destination, kind);
  }

  void goOnOr(const Expression& exit, Edge::Kind kind) {
    goOn(exit.present() ? unknown : 1);
    leadIfGiven(exit, kind);
  }

  void wire(const Block& block) {
    const std::vector<Expression>& operand = block.operands;
    switch (block.verb) {
      case Verb::Terminate: return;
      case Verb::Generate: node().origin = true; return goOn();
      case Verb::Transfer: return wireTransfer(block);
      case Verb::Test: return wireTest(block);
      case Verb::Seize: return goOnOr(operand[2], GiveUp);
      case Verb::Enter: return goOnOr(operand[3], GiveUp);
      case Verb::Loop: return goOnOr(operand[1], Repeat);
      case Verb::Link: return leadIfGiven(operand[2], Exit);
      case Verb::Unlink: goOnOr(operand[5], Exit); return lead(operand[1], Sends);
      case Verb::Displace: goOnOr(operand[3], Exit); return lead(operand[1], Sends);
      case Verb::Assemble:
      case Verb::Gather:
      case Verb::Match: return goOn(unknown);
      case Verb::Execute: add(from_ + 1, Next, unknown, true); return loseTrack();
      case Verb::Split:
        goOn();
        return lead(operand[1], Copy, model_.wholePart(known_.constant(operand[0]).value_or(unknown)));
      case Verb::Preempt:
      case Verb::Funavail:
        goOn();
        for (const Expression& destination : operand) {
          if (namesBlock(destination)) lead(destination, Sends);
        }
        return;
      default: {
        const auto exit = std::ranges::find_if(operand, namesBlock);
        return exit == operand.end() ? goOn() : goOnOr(*exit, Exit);
      }
    }
  }

  void wireTest(const Block& block) {
    const auto& [condition, exit] = block.first<2>();
    const auto value = known_.constant(condition);
    const double passing = value ? static_cast<double>(*value != 0) : unknown;
    goOn(passing);
    if (exit.present()) lead(exit, Exit, 1 - passing);
  }

  void wireTransfer(const Block& block) {
    const auto& [mode, first, second] = block.first<3>();
    if (!mode.present() || mode.isWord("SBR")) return lead(first, Jump, 1);
    if (mode.isWord("ALL") || mode.isWord("PICK")) return wireRange(block);
    if (mode.kind == Expression::Kind::Chance) {
      const double written = known_.constant(mode.operands[0]).value_or(unknown);
      const double probability = std::isnan(written) ? written : probabilityOf(mode, written);
      lead(first, Jump, 1 - probability);
      return lead(second, Jump, probability);
    }
    const bool both = mode.isWord("BOTH");
    lead(first, both ? Choice : Jump);
    lead(second, both ? Choice : Exit);
  }

  std::optional<double> onlyBlock(const Expression& destination, double fallback) {
    if (!destination.present()) return fallback;
    const auto key = known_.keyOf(destination);
    return key && key->name < 0 ? std::optional(key->number) : std::nullopt;
  }

  void wireRange(const Block& block) {
    const auto& [mode, from, to, stride] = block.first<4>();
    const bool pick = mode.isWord("PICK");
    const auto first = onlyBlock(from, from_ + 1);
    const auto last = first ? onlyBlock(to, *first) : std::nullopt;
    const auto step = pick ? 1 : known_.constantOr(stride, 1);
    if (!last || !step || *step < 1 || *first < 1 || *last < *first || *last > model_.blockCount()) return loseTrack();

    const auto count = static_cast<std::size_t>((*last - *first) / std::trunc(*step)) + 1;
    if (!budget_.spend(count)) return loseTrack();
    for (std::size_t i = 0; i < count; ++i) {
      const double destination = *first + static_cast<double>(i) * std::trunc(*step);
      add(destination, pick ? Jump : Choice, pick ? 1 / static_cast<double>(count) : unknown);
    }
  }

  void joinUserChains() {
    struct Chain {
      std::vector<std::int32_t> links;
      std::vector<std::int32_t> unlinks;
    };
    std::map<std::optional<EntityKey>, Chain> chains;
    for (std::int32_t number = 1; number <= model_.blockCount(); ++number) {
      const Block& block = model_.block(number);
      if (block.verb == Verb::Link) chains[known_.keyOf(block.operands[0])].links.push_back(number);
      if (block.verb == Verb::Unlink) chains[known_.keyOf(block.operands[0])].unlinks.push_back(number);
    }
    const bool someComputed = chains.contains(std::nullopt);
    for (const auto& [key, chain] : chains) {
      const bool apart = key && !(someComputed && known_.canBeComputed(*key));
      if (apart && joinChain(chain.links, chain.unlinks)) continue;
      for (const std::int32_t link : chain.links) nodes_[link].goesElsewhere = true;
    }
  }

  bool joinChain(const std::vector<std::int32_t>& links, const std::vector<std::int32_t>& unlinks) {
    std::map<std::int32_t, Edge> resumptions;
    for (const std::int32_t unlink : unlinks) {
      if (nodes_[unlink].losesTrack) return false;
      for (const Edge& edge : nodes_[unlink].edges) {
        if (edge.kind == Sends) resumptions.emplace(edge.to, Edge{edge.to, Resume, unknown, true});
      }
    }
    if (!budget_.spend(links.size() * resumptions.size())) return false;
    for (const std::int32_t link : links) {
      for (const auto& [to, edge] : resumptions) nodes_[link].edges.push_back(edge);
    }
    for (const std::int32_t unlink : unlinks) {
      for (Edge& edge : nodes_[unlink].edges) {
        if (edge.kind == Sends) edge.kind = Unlinks;
      }
    }
    return true;
  }

  bool markThresholdBlocks() {
    bool allKnown = true;
    model::forEachStatementOf(model_, [&](const model::Statement& statement) {
      if (!statement.is(Verb::Integrate)) return;
      for (const Expression& operand : statement.operands) {
        if (!namesBlock(operand)) continue;
        const auto block = onlyBlock(operand, 0);
        if (block && *block >= 1 && *block <= model_.blockCount()) {
          nodes_[static_cast<std::size_t>(*block)].origin = true;
        } else {
          allKnown = false;
        }
      }
    });
    return allKnown;
  }

  const model::Model& model_;
  const KnownValues& known_;
  OutcomeFinder outcomes_;
  std::vector<FlowGraph::Node>& nodes_;
  Budget budget_;
  std::int32_t from_ = 0;
};

}  // namespace

FlowGraph::FlowGraph(const model::Model& model, const KnownValues& known)
    : nodes_(model.blocks.size() + 2), nodesOf_(nodes_.size()) {
  for (std::int32_t block = 0; block < std::ssize(nodes_); ++block) nodes_[block].block = block;
  complete_ = Wiring(model, known, nodes_).run();
  markReached();
}

FlowGraph::FlowGraph(std::vector<Node> nodes, const FlowGraph& plain)
    : nodes_(std::move(nodes)), nodesOf_(plain.size()), complete_(plain.complete()) {
  markReached();
}

std::vector<std::vector<std::int32_t>> FlowGraph::sources() const {
  std::vector<std::vector<std::int32_t>> sources(nodes_.size());
  for (std::int32_t node = 0; node < std::ssize(nodes_); ++node) {
    for (const Edge& edge : nodes_[node].edges) {
      if (edge.share != 0) sources[edge.to].push_back(node);
    }
  }
  return sources;
}

void FlowGraph::markReached() {
  std::vector<bool> reached = noMarks();
  for (std::int32_t origin = 0; origin < std::ssize(nodes_); ++origin) {
    nodesOf_[nodes_[origin].block].push_back(origin);
    if (!nodes_[origin].origin) continue;
    ++nodes_[origin].waysIn;
    for (const std::int32_t block : spread(origin, reached)) {
      nodes_[block].reached = true;
      if (nodes_[block].losesTrack) complete_ = false;
      for (const Edge& edge : nodes_[block].edges) nodes_[edge.to].waysIn += edge.kind == Unlinks ? 0 : 1;
    }
  }
}

std::vector<std::int32_t> FlowGraph::spread(std::int32_t from, std::vector<bool>& marked) const {
  std::vector<std::int32_t> found;
  const auto mark = [&](std::int32_t block) {
    if (!marked[block]) found.push_back(block);
    marked[block] = true;
  };
  mark(from);
  for (std::size_t done = 0; done < found.size();) {
    for (const Edge& edge : nodes_[found[done++]].edges) mark(edge.to);
  }
  return found;
}

bool canRefuse(const Block& block) {
  return block.verb == Verb::Seize || block.verb == Verb::Preempt || block.verb == Verb::Enter ||
         (block.verb == Verb::Test && !block.operands[1].present());
}

}  // namespace qsc::analysis
