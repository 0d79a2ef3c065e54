#pragma once

#include "runtime/state/instance.h"

namespace qsc::runtime {

/// What Observer::poll throws to end a run with its state fit for a report.
struct Interrupted {};

/// Does what ProgramImage::move does, for a model that the compiler found to be a feed-forward network.
///
/// Requests are traced in bulk through the long stretches. The event engine keeps what is delicate: the instants of
/// timers and snapshots, the last few requests of a START, and any value that is about to be an error.
void moveSequentially(Instance& run);

}  // namespace qsc::runtime
