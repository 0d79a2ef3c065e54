#pragma once

#include <functional>

#include "runtime/experiment/plan.h"

namespace qsc::experiment {

/// Calls a task with each number below a count, in any order and perhaps several at once. If any throw, it throws what
/// the first of those did.
using ForEachIndex = std::function<void(std::size_t, const std::function<void(std::size_t)>&)>;

/// Watches pilot runs until all that fills has come to its level. The longest warm-up of any scenario is that of all,
/// so that they measure the same period. Pilots write no files. Throws RunFailed if one does not finish.
[[nodiscard]] Warmup chooseWarmup(const Plan& plan, const ForEachIndex& forEachIndex);

}  // namespace qsc::experiment
