// Gaussian elimination, cheapest node first, so that chains and trees of blocks cause no fill-in.

#include "compiler/theory/traffic.h"

#include <algorithm>
#include <functional>
#include <queue>

#include "compiler/analysis/outcomes.h"

namespace qsc::theory {
namespace {

using analysis::unknown;
/// A share smaller than this that leaves a loop cannot be told from rounding.
constexpr double leastEscape = 1e-11;

}  // namespace

void Traffic::connect(std::size_t from, std::size_t to, double share) {
  if (share == 0) return;
  if (from == to) {
    nodes_[from].backToItself += share;
  } else {
    nodes_[from].targets[to] = nodes_[to].sources[from] += share;
  }
}

/// Leaves the node's rate as its own term plus shares of its sources, none of which has been eliminated.
void Traffic::eliminate(std::size_t index) {
  Node& node = nodes_[index];
  node.eliminated = true;
  const double escape = 1 - node.backToItself;
  const double visits = escape > leastEscape ? 1 / escape : unknown;
  node.rate *= visits;
  for (auto& [source, share] : node.sources) {
    share *= visits;
    nodes_[source].targets.erase(index);
  }
  for (const auto& [target, onward] : node.targets) {
    nodes_[target].sources.erase(index);
    feed(target, node.rate * onward);
    for (const auto& [source, share] : node.sources) connect(source, target, share * onward);
  }
}

std::vector<double> Traffic::solve(analysis::Budget& budget) && {
  using Candidate = std::pair<std::size_t, std::size_t>;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> cheapest;
  const auto offer = [&](std::size_t index) { cheapest.emplace(nodes_[index].cost(), index); };
  for (std::size_t index = 0; index < nodes_.size(); ++index) offer(index);

  std::vector<std::size_t> order;
  while (!cheapest.empty()) {
    const auto [cost, index] = cheapest.top();
    cheapest.pop();
    const Node& node = nodes_[index];
    if (node.eliminated || node.cost() != cost) continue;
    if (!budget.spend(cost)) break;
    eliminate(index);
    order.push_back(index);
    for (const auto& [source, share] : node.sources) offer(source);
    for (const auto& [target, share] : node.targets) offer(target);
  }

  std::vector<double> rates(nodes_.size(), unknown);
  std::ranges::reverse(order);
  for (const std::size_t index : order) {
    double rate = nodes_[index].rate;
    for (const auto& [source, share] : nodes_[index].sources) rate += share * rates[source];
    rates[index] = rate;
  }
  return rates;
}

}  // namespace qsc::theory
