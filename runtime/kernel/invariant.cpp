#include "runtime/kernel/invariant.h"

#include <stdexcept>
#include <string>

namespace qsc::runtime {

void breakInvariant(const char* invariant) {
  throw std::logic_error(std::string("internal error: this no longer holds: ") + invariant);
}

}  // namespace qsc::runtime
