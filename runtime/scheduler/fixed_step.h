#pragma once

#include "runtime/state/instance.h"

/// The step engine. Either dialect's scheduler gives the turns, but the clock shows only multiples of the step.
namespace qsc::runtime::fixed_step {

/// The tick at which something that is due then happens.
[[nodiscard]] Time timeFor(const Instance& run, Time due);
/// Rounding does not keep a run from its last tick.
[[nodiscard]] Time endOfRun(const Instance& run, Time end);
/// Notes what moving Agenda::due from `due` to `tick` does to them.
void countEffects(Instance& run, Time due, Time tick);

}  // namespace qsc::runtime::fixed_step
