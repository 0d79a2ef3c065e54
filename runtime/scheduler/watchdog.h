#pragma once

#include <string>

#include "runtime/state/instance.h"

namespace qsc::runtime {

/// One thing, such as "this matrix", does not fit in the run's memory.
struct TooLarge {
  Site site = 0;
  const char* what = "";
};

/// Looks at the limits of the run, and refuels. `betweenMoves`: no compiled code is holding a value.
void poll(Instance& run, bool betweenMoves, Site site = 0);
/// For an agent's step that takes no time. If the limit on steps is about to be passed, the error is put at `site`,
/// which a poll could not tell.
void checkStandstill(Instance& run, Site site);
/// For a doubt that the same place can raise again and again.
void warnOnce(Instance& run, Doubt doubt);

}  // namespace qsc::runtime
