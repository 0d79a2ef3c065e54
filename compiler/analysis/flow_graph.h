#pragma once

#include <cstdint>
#include <vector>

#include "compiler/analysis/known_values.h"
#include "compiler/analysis/outcomes.h"
#include "compiler/model/effects.h"

namespace qsc::analysis {

/// One of the blocks that a Way leads to.
struct Edge {
  using Kind = model::Way::Kind;

  std::int32_t to = 0;  ///< A node: as a rule a block's number, or one more than the last.
  Kind kind = Kind::Next;
  /// How many take it for each transaction that enters the block, if that is fixed or pure chance; else `unknown`.
  double share = unknown;
  bool computed = false;  ///< Its destination is one that a value might give, and perhaps never does.

  /// Whether the transaction that takes it, or the original of that copy, is the one in the block.
  [[nodiscard]] bool leavesBlock() const { return kind != Kind::Unlinks && kind != Kind::Sends; }
};

/// Where transactions can go. Node n is block n, except in an [unfolded](unfolding.h) graph.
class FlowGraph {
 public:
  struct Node {
    std::int32_t block = 0;
    std::vector<Edge> edges;
    bool goesElsewhere = false;  ///< Its transaction can also go where no edge leads.
    bool losesTrack = false;     ///< It can send a transaction to any block at all.
    bool origin = false;         ///< Transactions appear here.
    bool reached = false;        ///< Edges lead here from an origin.
    std::int32_t waysIn = 0;     ///< Edges from reached blocks, other than Unlinks; and 1 for an origin.
  };

  FlowGraph(const model::Model& model, const model::EffectsByBlock& effects, const KnownValues& known);
  /// One that unfolds `plain` into these nodes.
  FlowGraph(std::vector<Node> nodes, const FlowGraph& plain);

  /// The place after the last block has a node too.
  [[nodiscard]] const Node& operator[](std::int32_t block) const { return nodes_[block]; }
  [[nodiscard]] const std::vector<std::int32_t>& nodesOf(std::int32_t block) const { return nodesOf_[block]; }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  /// By node, those that have an edge to it whose share is not 0.
  [[nodiscard]] std::vector<std::vector<std::int32_t>> sources() const;
  /// Whether the edges show every block that a transaction can get to.
  [[nodiscard]] bool complete() const { return complete_; }

  /// Marks `from` and all that lies downstream of it, stopping at blocks already marked. Returns those newly marked.
  std::vector<std::int32_t> spread(std::int32_t from, std::vector<bool>& marked) const;
  [[nodiscard]] std::vector<bool> noMarks() const { return std::vector<bool>(nodes_.size()); }

 private:
  void markReached();

  std::vector<Node> nodes_;
  std::vector<std::vector<std::int32_t>> nodesOf_;
  bool complete_ = true;
};

}  // namespace qsc::analysis
