#pragma once

#include "runtime/kernel/in_hand.h"

namespace qsc::runtime {

/// Whether a block that looks for up to `limit` transactions goes on rather than taking its exit.
constexpr bool foundEnough(Count found, Count limit) { return found > 0 && (limit == all || found == limit); }

constexpr bool seeksExtreme(abi::Comparison comparison) {
  return comparison == abi::Comparison::Min || comparison == abi::Comparison::Max;
}

/// For Min and Max: whether `left` is the more extreme.
constexpr bool holds(double left, abi::Comparison comparison, double right) {
  switch (comparison) {
    case abi::Comparison::Equal: return left == right;
    case abi::Comparison::NotEqual: return left != right;
    case abi::Comparison::Max:
    case abi::Comparison::Greater: return left > right;
    case abi::Comparison::GreaterEqual: return left >= right;
    case abi::Comparison::Min:
    case abi::Comparison::Less: return left < right;
    case abi::Comparison::LessEqual: return left <= right;
  }
  return false;
}

/// For the blocks that search. Their operands are plain numbers in a model that has no strings.
inline bool compares(Instance& run, Value left, abi::Comparison comparison, Value right) {
  if (!traits().strings) return holds(left.plain(), comparison, right.plain());
  return qscHolds(run, left, comparison, right, 0);
}

}  // namespace qsc::runtime
