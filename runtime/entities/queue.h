#pragma once

#include <memory>
#include <optional>
#include <span>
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

/// The entities in a POOL, the oldest first. A large diagram has many pools that are nearly empty, so this keeps to the
/// start of one small array, where a deque would wander through 512 bytes.
class PoolContents {
 public:
  struct Batch {
    Time since = 0;
    Count count = 0;
  };

  void add(Batch batch) { batches_.push_back(batch); }
  [[nodiscard]] Batch& oldest() { return batches_[dropped_]; }
  [[nodiscard]] std::span<const Batch> batches() const { return std::span(batches_).subspan(dropped_); }
  void dropOldest() {
    if (2 * ++dropped_ < batches_.size()) return;
    batches_.erase(batches_.begin(), batches_.begin() + static_cast<std::ptrdiff_t>(dropped_));
    dropped_ = 0;
  }
  void clear() {
    batches_.clear();
    dropped_ = 0;
  }

  Count atStart = 0;

 private:
  std::vector<Batch> batches_;
  std::size_t dropped_ = 0;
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
    pool->clear();
    if (pool->atStart > 0) pool->add({now, pool->atStart});
    level.add(now, pool->atStart);
  }
};

}  // namespace qsc::runtime
