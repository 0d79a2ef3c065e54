#pragma once

#include "runtime/kernel/error.h"

namespace qsc::runtime {

/// One operand adds at most 1e15 to a count, so a count that is checked against this cannot wrap around.
inline constexpr Count mostEntries = 4'000'000'000'000'000'000;

[[noreturn]] inline void failCounting(Site site = 0) {
  failWith(site, "a count of entries has passed the limit of %; use smaller units or weights",
           static_cast<double>(mostEntries));
}

}  // namespace qsc::runtime
