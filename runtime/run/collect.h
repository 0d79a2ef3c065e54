#pragma once

#include <algorithm>
#include <vector>

#include "runtime/engine/instance.h"
#include "runtime/report/results.h"

namespace qsc::runtime {

/// The figures as they stand at `time`, which may be after the clock if nothing happens in between.
[[nodiscard]] report::Results collectResults(Instance& run, Time time);
void addNames(Instance& run, report::Results& results);
void addEventChains(Instance& run, report::Results& results);

/// The known entities of a kind, by number.
template <class T>
std::vector<T*> inOrder(Instance& run) {
  std::vector<T*> entities;
  run.table<T>().forEach([&](T& entity) { entities.push_back(&entity); });
  std::ranges::sort(entities, {}, &T::number);
  return entities;
}

}  // namespace qsc::runtime
