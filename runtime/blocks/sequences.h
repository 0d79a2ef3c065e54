#pragma once

#include "runtime/state/instance.h"

namespace qsc::runtime {

/// The cell of the transaction's own row, if it has one in that file, or else the sequence's next value.
[[gnu::cold]] double nextInSequence(Instance& run, Transaction* active, Function& function, Site site);

}  // namespace qsc::runtime
