#include "compiler/model/continuity.h"

#include <algorithm>

namespace qsc::model {
namespace {

bool hasNoAtoms(const Points& points) {
  if (points.x.front() != 0 || points.x.back() != 1) return false;
  for (std::size_t point = 1; point < points.x.size(); ++point) {
    if (points.x[point] != points.x[point - 1] && points.y[point] == points.y[point - 1]) return false;
  }
  return true;
}

/// A steady factor may be 0 too, but then all values are equal, which the engine sees for itself.
bool isSeldomZero(const Model& model, const Expression& factor) {
  if (isSteady(factor) || isContinuous(model, factor)) return true;
  return factor.kind == Expression::Kind::Lookup && factor.operands.size() == 1 &&
         std::ranges::count(model.points[factor.id].y, 0.0) == 0;
}

}  // namespace

bool isContinuous(const Model& model, const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  const auto continuous = [&](const Expression& operand) { return isContinuous(model, operand); };
  switch (expression.kind) {
    case Expression::Kind::ArrivalGap: return true;
    case Expression::Kind::Distribution: return !expression.integer;
    case Expression::Kind::Spread:
      return continuous(operands[0]) || (constantValue(operands[1]) != 0 && isSeldomZero(model, operands[1]));
    case Expression::Kind::Math: return expression.math != abi::Math::Int && continuous(operands[0]);
    case Expression::Kind::Unary: return expression.op == Operator::Negate && continuous(operands[0]);
    case Expression::Kind::Lookup: {
      const Points& points = model.points[expression.id];
      if (points.type == Points::Type::Continuous) return points.random && hasNoAtoms(points);
      return operands.size() > 1 && std::all_of(operands.begin() + 1, operands.end(), continuous);
    }
    case Expression::Kind::Binary: break;
    default: return false;
  }
  const bool left = continuous(operands[0]);
  const bool right = continuous(operands[1]);
  if (expression.op == Operator::Add || expression.op == Operator::Subtract) return left || right;
  if (expression.op != Operator::Multiply && expression.op != Operator::Divide) return false;
  return (left && right) || ((left || right) && isSeldomZero(model, operands[left ? 1 : 0]));
}

}  // namespace qsc::model
