#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "compiler/analysis/budget.h"

namespace qsc::theory {

/// The traffic equations: the rate through a node is what enters it from outside, plus a share of the rate through
/// each node that leads to it. A rate or a share that is NaN is unknown, and so is every rate that depends on it.
class Traffic {
 public:
  explicit Traffic(std::size_t nodes) : nodes_(nodes) {}

  void feed(std::size_t node, double rate) { nodes_[node].rate += rate; }
  void connect(std::size_t from, std::size_t to, double share);

  /// Also unknown: a loop that nothing leaves, and what remains of a tangled network when the budget runs out.
  [[nodiscard]] std::vector<double> solve(analysis::Budget& budget) &&;

 private:
  struct Node {
    std::map<std::size_t, double> sources;
    std::map<std::size_t, double> targets;
    double backToItself = 0;
    double rate = 0;
    bool eliminated = false;

    [[nodiscard]] std::size_t cost() const { return sources.size() * targets.size(); }
  };

  void eliminate(std::size_t index);

  std::vector<Node> nodes_;
};

}  // namespace qsc::theory
