#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/analysis/budget.h"
#include "compiler/analysis/survey.h"

namespace qsc::analysis {

/// A block that a transaction can be in while it holds some resource.
struct HeldBlock {
  enum class Role : std::uint8_t {
    Takes,       ///< It has just taken the resource here.
    Holds,       ///< It passes through, or ends, with the resource.
    Returns,     ///< It gives the resource back, or may. The search stops here.
    TakesAgain,  ///< It comes to take the resource a second time. The search stops here.
  };
  struct Step {
    std::size_t to = 0;  ///< In the Holding.
    const Edge* edge = nullptr;
  };

  std::int32_t block = 0;
  std::int32_t node = 0;  ///< In the graph that was searched.
  Role role = Role::Holds;
  bool shared = false;  ///< Transactions that do not hold the resource may come here too.
  std::vector<Step> steps;
};

/// The part of the flow graph in which a resource is held. The blocks that take it come first.
using Holding = std::vector<HeldBlock>;

class HoldingFinder {
 public:
  explicit HoldingFinder(const Survey& survey) : HoldingFinder(survey, survey.graph) {}
  HoldingFinder(const Survey& survey, const FlowGraph& graph);

  /// Nothing if this part is large, and the budget has gone on other large ones.
  [[nodiscard]] std::optional<Holding> of(const Resource& resource);
  /// Whether the resource is only ever given back by those who took it, in blocks that name it.
  [[nodiscard]] bool returnedByHolders(const Resource& resource, const Holding& holding) const;

 private:
  bool explore(const Resource& resource, Holding& holding);
  void markShared(Holding& holding) const;

  const Survey& survey_;
  const FlowGraph& graph_;
  Budget budget_;
  std::vector<std::size_t> placeOf_;  ///< By node, in the Holding under way; stale for nodes not in it.
};

/// For abi::Description's members of these names.
[[nodiscard]] std::vector<abi::HoldingDescription> storageHoldings(const Survey& survey);
[[nodiscard]] std::vector<std::vector<int>> blocksInQueues(const Survey& survey);

}  // namespace qsc::analysis
