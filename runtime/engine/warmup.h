#pragma once

#include "runtime/engine/instance.h"

namespace qsc::runtime {

/// The beginning of a run, which is left out of its figures.
class Warmup {
 public:
  explicit Warmup(Instance& run) : run_(run) { run.warmingUp = true; }

  void end() {
    run_.warmingUp = false;
    run_.resetStatistics();
  }

 private:
  Instance& run_;
};

}  // namespace qsc::runtime
