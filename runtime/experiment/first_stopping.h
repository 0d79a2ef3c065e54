#pragma once

#include "runtime/experiment/plan.h"
#include "runtime/experiment/sample.h"
#include "runtime/stats/moments.h"

namespace qsc::experiment {

/// Where `--precision` ended an experiment of the first release, whose folder is whole at that point.
class FirstReleaseStop {
 public:
  explicit FirstReleaseStop(const Plan& plan);

  /// Takes every job's sample in order, and returns whether the experiment went on after it.
  [[nodiscard]] bool add(std::int64_t job, const Sample& sample);

 private:
  const Plan& plan_;
  std::vector<stats::Moments> metrics_;
  std::shared_ptr<const Layout> layout_;
  std::size_t place_ = 0;
  bool failed_ = false;
};

}  // namespace qsc::experiment
