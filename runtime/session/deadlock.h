#pragma once

#include <string>
#include <vector>

#include "runtime/state/instance.h"

namespace qsc::runtime {

/// A line for each step of a ring of facilities and storages, in which those who hold one wait for the next, and no one
/// is left who could free any. With no such ring, who waits for what if nothing more can happen. Or else empty.
[[nodiscard]] std::vector<std::string> describeDeadlock(Instance& run);

}  // namespace qsc::runtime
