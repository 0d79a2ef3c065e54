// Each block's immediate dominator is the nearest common one of its predecessors, repeated until none changes.

#include "compiler/ir/dominators.h"

#include <algorithm>
#include <limits>

namespace qsc::ir {
namespace {

using Graph = std::vector<std::vector<std::uint32_t>>;
constexpr std::uint32_t unknown = std::numeric_limits<std::uint32_t>::max();

/// The nodes that `start` reaches, each before its successors except round a loop.
std::vector<std::uint32_t> reversePostorder(const Graph& successors, std::uint32_t start) {
  std::vector<std::uint32_t> order;
  std::vector<bool> seen(successors.size());
  std::vector<std::pair<std::uint32_t, std::size_t>> path{{start, 0}};
  seen[start] = true;
  while (!path.empty()) {
    auto& [node, tried] = path.back();
    if (tried == successors[node].size()) {
      order.push_back(node);
      path.pop_back();
    } else if (const std::uint32_t next = successors[node][tried++]; !seen[next]) {
      seen[next] = true;
      path.emplace_back(next, 0);
    }
  }
  std::ranges::reverse(order);
  return order;
}

/// Nodes are numbered in reverse postorder.
std::vector<std::uint32_t> immediateDominators(const Graph& predecessors) {
  std::vector<std::uint32_t> parents{0};
  parents.resize(predecessors.size(), unknown);
  const auto nearestCommon = [&](std::uint32_t one, std::uint32_t other) {
    while (one != other) {
      std::uint32_t& later = one > other ? one : other;
      later = parents[later];
    }
    return one;
  };
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t node = 1; node < parents.size(); ++node) {
      std::uint32_t parent = unknown;
      for (const std::uint32_t from : predecessors[node]) {
        if (parents[from] != unknown) parent = parent == unknown ? from : nearestCommon(parent, from);
      }
      changed = changed || parent != parents[node];
      parents[node] = parent;
    }
  }
  return parents;
}

}  // namespace

Dominators::Dominators(const Function& function) : spans_(function.labelCount) {
  Graph successors(function.labelCount);
  for (const Block& block : function.blocks) {
    for (const Label target : targetsOf(block.exit)) successors[block.label.index].push_back(target.index);
  }
  const std::vector<std::uint32_t> labels = reversePostorder(successors, function.blocks.front().label.index);
  const auto count = static_cast<std::uint32_t>(labels.size());
  std::vector<std::uint32_t> nodes(function.labelCount);
  for (std::uint32_t node = 0; node < count; ++node) nodes[labels[node]] = node;

  // With the latest first, the many exits of a long chain are joined in one walk up it.
  Graph predecessors(count);
  for (std::uint32_t node = count; node-- > 0;) {
    for (const std::uint32_t target : successors[labels[node]]) predecessors[nodes[target]].push_back(node);
  }
  const std::vector<std::uint32_t> parents = immediateDominators(predecessors);

  std::vector<std::uint32_t> sizes(count, 1);
  for (std::uint32_t node = count - 1; node > 0; --node) sizes[parents[node]] += sizes[node];
  std::vector<std::uint32_t> given(count, 1);
  spans_[labels[0]] = {0, count};
  for (std::uint32_t node = 1; node < count; ++node) {
    spans_[labels[node]] = {spans_[labels[parents[node]]].first + given[parents[node]], sizes[node]};
    given[parents[node]] += sizes[node];
  }
}

bool Dominators::dominates(Label earlier, Label later) const {
  const Span outer = spans_[earlier.index];
  const Span inner = spans_[later.index];
  return inner.size == 0 || (inner.first >= outer.first && inner.first < outer.first + outer.size);
}

}  // namespace qsc::ir
