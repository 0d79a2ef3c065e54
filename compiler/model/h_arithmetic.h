#pragma once

#include <vector>

#include "compiler/model/expression.h"

/// GPSS/H tells integers from reals before a model runs.
namespace qsc::model {

[[nodiscard]] bool isWhole(const Expression& expression);
/// Toward zero.
[[nodiscard]] Expression truncated(Expression expression);
/// The same value, as one that a division does not truncate.
[[nodiscard]] Expression asReal(Expression expression);
[[nodiscard]] Expression routineOf(abi::Routine routine, Range range, std::vector<Expression> arguments);

}  // namespace qsc::model
