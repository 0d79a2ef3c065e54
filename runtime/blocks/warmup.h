#pragma once

#include <unordered_map>
#include <vector>

#include "runtime/state/instance.h"

namespace qsc::runtime {

/// The beginning of a run, which is left out of its figures.
class Warmup {
 public:
  explicit Warmup(Instance& run);

  /// Starts a new measuring period, with the model's own counters as they were before the warm-up.
  void end();

 private:
  Instance& run_;
  std::unordered_map<const Entity*, std::vector<Value>> before_;
};

}  // namespace qsc::runtime
