// Comparing values that may be strings.

#include "runtime/blocks/comparison.h"

#include "runtime/scheduler/watchdog.h"

namespace qsc::runtime {

[[gnu::cold]] bool holdsForBoxed(Instance& run, Value left, abi::Comparison comparison, Value right, Site site) {
  const auto asNumbers = [&] { return holds(qscNumber(run, left, site), comparison, qscNumber(run, right, site)); };
  if (rules().quirks == abi::Quirks::Kept || (!left.isString() && !right.isString())) return asNumbers();

  bool meant = false;
  if (left.isString() && right.isString()) {
    meant = holds(run.strings.text(left).compare(run.strings.text(right)), comparison, 0);
  } else if ((comparison == abi::Comparison::Equal || comparison == abi::Comparison::NotEqual) &&
             !startsWithNumber(run.strings.text(left.isString() ? left : right))) {
    meant = comparison == abi::Comparison::NotEqual;
  } else {
    return asNumbers();
  }
  if (rules().quirks == abi::Quirks::Mended || meant == asNumbers()) return meant;
  warnOnce(run, {"strings-as-numbers", site,
                 "as in GPSS World, a string is compared here as the number that it starts with, or as 0\nnote: use "
                 "StringCompare, or name the file `.q`, to compare the text"});
  return !meant;
}

bool qscHolds(Instance& run, Value left, abi::Comparison comparison, Value right, Site site) {
  if (left.isPlain() && right.isPlain()) [[likely]]
    return holds(left.plain(), comparison, right.plain());
  return holdsForBoxed(run, left, comparison, right, site);
}

}  // namespace qsc::runtime
