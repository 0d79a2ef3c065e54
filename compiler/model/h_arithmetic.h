#pragma once

#include <vector>

#include "compiler/model/expression.h"

/// GPSS/H tells integers from reals before a model runs.
namespace qsc::model {

[[nodiscard]] bool isWhole(const Expression& expression);
/// Toward zero.
[[nodiscard]] Expression truncated(Expression expression);
/// The same whatever its type, with a check that the result is small enough to be exact.
[[nodiscard]] Expression integerPart(Expression expression);
/// One of those two, for a value that an integer is to hold: the check is made where it could have grown too large.
[[nodiscard]] Expression stored(Expression expression);
/// The same value, as one that a division does not truncate.
[[nodiscard]] Expression asReal(Expression expression);
[[nodiscard]] Expression routineOf(abi::Routine routine, Range range, std::vector<Expression> arguments);

}  // namespace qsc::model
