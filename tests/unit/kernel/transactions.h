#pragma once

#include <random>

#include "runtime/kernel/memory.h"
#include "runtime/kernel/transaction.h"

namespace qsc::runtime {

using Random = std::mt19937_64;

inline std::size_t below(Random& random, std::size_t bound) { return random() % bound; }

/// Reuses cells, as a run does, so that a cancelled event's transaction can be pending again.
struct Transactions {
  MemoryBudget budget{std::uint64_t{1} << 30};
  Pool pool{budget, static_cast<std::size_t>(traits().transactionSize)};

  Transaction& make() { return *static_cast<Transaction*>(pool.take()); }
};

}  // namespace qsc::runtime
