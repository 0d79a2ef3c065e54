// Calls of procedures, functions and variables.

#include "runtime/scheduler/watchdog.h"
#include "runtime/state/call_stack.h"

namespace qsc::runtime {

void qscCountStatement(Instance& run, Site site) {
  if (--run.watchdog.fuel == 0) [[unlikely]]
    poll(run, false, site);
}

Count qscEnterCall(Instance& run, Site site) {
  constexpr Count deepest = 10'000;
  const auto stackUsed =
      static_cast<Count>(run.calls.stackBase - reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)));
  if (++run.calls.depth > deepest) [[unlikely]]
    failWith(site, "procedures or variables call each other more than % deep; does the recursion end?", deepest);
  if (stackUsed > callStackBytes) [[unlikely]]
    failWith(site, "% calls within each other fill the stack, whose limit is 64 MB or `ulimit -Hs`",
             static_cast<double>(run.calls.depth));
  qscCountStatement(run, site);
  return std::ssize(run.calls.temporaries);
}

[[gnu::cold]] void freeTemporaries(Instance& run, Count mark) {
  for (; std::ssize(run.calls.temporaries) > mark; run.calls.temporaries.pop_back()) {
    run.budget.refund(static_cast<double>(run.calls.temporaries.back()->cells.size() * sizeof(Value)));
  }
}

void qscLeaveCall(Instance& run, Count mark) {
  --run.calls.depth;
  if (std::ssize(run.calls.temporaries) > mark) freeTemporaries(run, mark);
}

Entity* qscDeclared(Entity* matrix, Site site) {
  if (matrix == nullptr) [[unlikely]]
    failWith(site, "@ is used on a path that skips its TEMPORARY MATRIX");
  return matrix;
}

void qscConduct(Instance& run, bool underWay) { run.calls.takesCommands = underWay; }

void qscRequireExperiment(Instance& run, Site site) {
  if (!run.calls.takesCommands) failWith(site, "DoCommand works only in an experiment, between its runs");
}

}  // namespace qsc::runtime
