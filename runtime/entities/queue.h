#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/entities/level.h"
#include "runtime/entities/table.h"
#include "runtime/stats/quantile_sketch.h"

namespace qsc::runtime {

/// What takes note of each wait in a queue.
struct WaitRecords {
  std::vector<Table*> tables;
  std::optional<stats::QuantileSketch> percentiles;

  void add(Time wait, Count units) {
    for (Table* table : tables) table->histogram.add(wait, units);
    if (percentiles) percentiles->add(wait, units);
  }
};

/// The entities in a POOL, the oldest first.
struct PoolContents {
  struct Batch {
    Time since = 0;
    Count count = 0;
  };
  Count atStart = 0;
  std::deque<Batch> batches;
};

/// Measures a waiting line. It never holds a transaction back.
struct Queue : Entity {
  static constexpr EntityKind kind = EntityKind::Queue;

  Level level;
  Count zeroEntries = 0;
  std::unique_ptr<WaitRecords> records;
  std::unique_ptr<PoolContents> pool;

  WaitRecords& recordsInUse() {
    if (!records) records = std::make_unique<WaitRecords>();
    return *records;
  }

  [[nodiscard]] double averageNonzeroWait(Time now) const {
    return ratio(level.area(now), level.entries() - zeroEntries);
  }

  void resetStatistics(Time now) {
    level.restart(now);
    zeroEntries = 0;
    if (records && records->percentiles) records->percentiles->clear();
  }

  void clear() {
    level = {};
    if (pool) fillPool(0);
  }

  void fillPool(Time now) {
    pool->batches.clear();
    if (pool->atStart > 0) pool->batches.push_back({now, pool->atStart});
    level.add(now, pool->atStart);
  }
};

}  // namespace qsc::runtime
