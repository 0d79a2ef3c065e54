#include "runtime/session/simulation.h"

#include "runtime/scheduler/clock.h"
#include "runtime/session/session.h"

namespace qsc::runtime {

double timeOfMultiple(double step, double count) { return multipleOf(step, count); }

Outcome simulate(const RunOptions& options, RunListener& listener, SpareInstance* spare) {
  const ProgramScope scope(*options.program->image);
  Session session(options, listener, spare != nullptr ? std::move(*spare) : nullptr);
  Outcome outcome = session.carryOut();
  if (spare != nullptr) *spare = session.spareInstance();
  return outcome;
}

}  // namespace qsc::runtime
