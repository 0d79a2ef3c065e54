// The order that GPSS World gives to transactions that are due at one time.

#include <bit>

#include "runtime/scheduler/world_scheduler.h"

namespace qsc::runtime {
namespace {

/// World draws each next transaction from those left, counted in their order. A Fenwick tree finds it.
void readyInWorldsOrder(Instance& run, std::span<Transaction* const> tied) {
  std::vector<std::uint32_t> left(tied.size() + 1);
  for (std::size_t node = 1; node < left.size(); ++node) left[node] = node & -node;
  random::WorldStream& stream = run.draws.world(1);
  for (auto count = static_cast<std::uint32_t>(tied.size()); count > 0; --count) {
    std::uint32_t before = stream.below(count);
    std::size_t index = 0;
    for (std::size_t span = std::bit_floor(tied.size()); span > 0; span /= 2) {
      if (index + span >= left.size()) continue;
      if (left[index + span] <= before) {
        index += span;
        before -= left[index];
      } else {
        --left[index + span];
      }
    }
    WorldScheduler::ready(run, *tied[index]);
  }
}

}  // namespace

void WorldScheduler::readyTied(Instance& run, std::span<Transaction*> tied) {
  if (run.draws.isWorld() && tied.size() > 1) {
    const auto agents = std::ranges::stable_partition(
        tied, [](const Transaction* transaction) { return !transaction->is(Transaction::Agent); });
    readyInWorldsOrder(run, {tied.begin(), agents.begin()});
    tied = agents;
  }
  for (Transaction* transaction : tied) ready(run, *transaction);
}

}  // namespace qsc::runtime
