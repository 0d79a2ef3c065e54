#include "compiler/model/h_arithmetic.h"

#include <algorithm>
#include <cmath>

namespace qsc::model {

using Kind = Expression::Kind;

bool isWhole(const Expression& expression) {
  if (expression.integer) return true;
  const std::vector<Expression>& operands = expression.operands;
  switch (expression.kind) {
    case Kind::Math: return expression.math == abi::Math::Abs && !operands.empty() && isWhole(operands[0]);
    case Kind::Unary:
    case Kind::Binary: return expression.op != Operator::Divide && std::ranges::all_of(operands, isWhole);
    case Kind::Element: return operands[0].integer;
    case Kind::Attribute:
      return (expression.attribute == abi::Attribute::P || expression.attribute == abi::Attribute::X) &&
             operands[0].integer;
    default: return false;
  }
}

Expression integerPart(Expression expression) {
  Expression whole = wrap(Kind::Math, std::move(expression));
  whole.math = abi::Math::Int;
  whole.integer = true;
  return whole;
}

Expression truncated(Expression expression) {
  if (isWhole(expression) || !expression.present()) return expression;
  if (const std::optional<double> constant = constantValue(expression))
    return numberAt(expression.range, std::trunc(*constant) + 0.0);
  return integerPart(std::move(expression));
}

Expression stored(Expression expression) {
  // Steps of a small constant would take years to get far.
  static constexpr double smallStep = 1000;
  const auto isSmall = [](const Expression& side) {
    return std::abs(constantValue(side).value_or(smallStep)) < smallStep;
  };
  if (expression.kind != Kind::Binary || expression.integer || constantValue(expression))
    return truncated(std::move(expression));
  const bool steps = (expression.op == Operator::Add || expression.op == Operator::Subtract) &&
                     expression.operands[0].kind != Kind::Binary && isSmall(expression.operands[1]);
  return steps ? truncated(std::move(expression)) : integerPart(std::move(expression));
}

Expression asReal(Expression expression) {
  if (!isWhole(expression)) return expression;
  if (expression.kind == Kind::Number || expression.kind == Kind::Lookup) {
    expression.integer = false;
    return expression;
  }
  const Range range = expression.range;
  return combine(Operator::Multiply, std::move(expression), numberAt(range, 1, false));
}

Expression routineOf(abi::Routine routine, Range range, std::vector<Expression> arguments) {
  return {.kind = Kind::Routine, .range = range, .operands = std::move(arguments), .routine = routine};
}

}  // namespace qsc::model
