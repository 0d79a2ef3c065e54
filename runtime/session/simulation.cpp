#include "runtime/session/simulation.h"

#include "runtime/engine/clock.h"
#include "runtime/session/session.h"

namespace qsc::runtime {

const abi::Description& modelDescription() {
  static const abi::Description description = abi::deserialize({qscDescription, qscDescriptionSize});
  return description;
}

double timeOfMultiple(double step, double count) { return multipleOf(step, count); }

Outcome simulate(const RunOptions& options, RunListener& listener) { return Session(options, listener).carryOut(); }

}  // namespace qsc::runtime
