#pragma once

#include <optional>

#include "runtime/experiment/plan.h"
#include "runtime/report/timeline.h"

/// Extra runs that show how the queues change over time.
namespace qsc::experiment {

/// The longest warm-up that MSER-5 chooses for any scenario, so that all of them measure the same period.
/// Throws RunFailed if a pilot run does not finish.
[[nodiscard]] Warmup chooseWarmup(const Plan& plan, int threads);

/// The last report of this run, if it finishes and is harmless to repeat: a model that writes files is not.
[[nodiscard]] std::optional<report::Results> replay(const runtime::RunOptions& options);

/// Repeats the run that gave `last`, now that its length is known, with snapshots. Empty where replay() would be.
[[nodiscard]] report::Timeline replayTimeline(runtime::RunOptions options, const report::Results& last);

}  // namespace qsc::experiment
