#pragma once

#include <vector>

#include "runtime/state/instance.h"

/// What shows, when a run ends, that its figures are those of no lasting system.
namespace qsc::runtime {

/// Storages with units in use that no transaction will ever free.
void addLeaks(Instance& run, std::vector<Doubt>& doubts);
/// Places where far more wait than chance could leave there, while arrivals go on.
void addGrowingLines(Instance& run, std::vector<Doubt>& doubts);

}  // namespace qsc::runtime
