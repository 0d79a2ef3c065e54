#include "runtime/run/simulation.h"

#include "runtime/run/session.h"

namespace qsc::runtime {

const abi::Description& modelDescription() {
  static const abi::Description description = abi::deserialize({qscDescription, qscDescriptionSize});
  return description;
}

Outcome simulate(const RunOptions& options, RunListener& listener) { return Session(options, listener).carryOut(); }

}  // namespace qsc::runtime
