#pragma once

#include <atomic>
#include <string>

#include "runtime/session/simulation.h"

/// Stands in for the kernel: one server CLERK and its queue LINE, by Lindley's recursion. Its EQUs are
///
///   GAP      the mean time between arrivals (default 1)
///   SERVICE  the mean service time (default 0.5)
///   FIXED    not 0: times are constant, not exponential
///   FAIL     each replication that is a multiple of this ends in a run-time error
///   RARE     each replication that is a multiple of this has the savevalue RARE, of 6
///   MISSING  not 0: a file cannot be read
///
/// A run serves `start` customers, 100 by default, after the warm-up. It prints one line first.
namespace qsc::testing {

/// It has no code: the tests supply `simulate`.
[[nodiscard]] runtime::Program& fakeProgram();
[[nodiscard]] runtime::RunOptions fakeOptions();
[[nodiscard]] std::atomic<std::int64_t>& fakeRuns();

[[nodiscard]] std::string readFile(const std::string& path);

}  // namespace qsc::testing
