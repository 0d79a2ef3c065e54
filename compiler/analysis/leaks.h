#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/analysis/branches.h"
#include "compiler/analysis/holding.h"

namespace qsc::analysis {

/// A path on which a resource is not given back.
struct Leak {
  std::int32_t take = 0;
  std::int32_t branch = 0;  ///< The last block at which the path could have gone another way, or 0.
  std::int32_t end = 0;     ///< A TERMINATE, or a block that takes the same facility again.
};

/// Finds only the leaks that transactions can be expected to follow, and that are no known way of using the resource.
class LeakFinder {
 public:
  explicit LeakFinder(const Survey& survey);

  [[nodiscard]] std::vector<Leak> of(const Resource& resource);

 private:
  [[nodiscard]] std::vector<std::int32_t> inevitableEnds(const Resource& resource, const Holding& holding) const;
  [[nodiscard]] HoldingFinder& unfoldedHoldings();
  [[nodiscard]] std::optional<Leak> searchFrom(std::size_t start, const Resource& resource, const Holding& holding,
                                               const std::vector<std::int32_t>& ends, std::vector<bool>& seen);
  [[nodiscard]] bool isFaultyEnd(const Resource& resource, const HeldBlock& held) const;
  [[nodiscard]] bool isLikely(const HeldBlock& from, const Edge& edge, bool goesEachWay) const;
  [[nodiscard]] bool isKeptOnPurpose(const Resource& resource, std::int32_t take) const;

  const Survey& survey_;
  HoldingFinder holdings_;
  Branches branches_;
  std::optional<FlowGraph> unfolded_;
  std::optional<HoldingFinder> unfoldedHoldings_;
  std::vector<bool> fedWithoutEnd_;  ///< By block: a GENERATE with no limit leads to it.
};

}  // namespace qsc::analysis
