#include "compiler/sequential/operands.h"

#include <algorithm>

namespace qsc::sequential {
namespace {

using model::Expression;
using model::Operator;
using Kind = Expression::Kind;

bool hasNoAtoms(const model::Points& points) {
  if (points.x.front() != 0 || points.x.back() != 1) return false;
  for (std::size_t point = 1; point < points.x.size(); ++point) {
    if (points.x[point] != points.x[point - 1] && points.y[point] == points.y[point - 1]) return false;
  }
  return true;
}

/// A steady factor may be 0 too, but then all values are equal, which the engine sees for itself.
bool isSeldomZero(const model::Model& model, const Expression& factor) {
  if (isSteady(factor) || isContinuous(model, factor)) return true;
  return factor.kind == Kind::Lookup && factor.operands.size() == 1 &&
         std::ranges::count(model.points[factor.id].y, 0.0) == 0;
}

}  // namespace

bool readsNoState(const Expression& expression) {
  return !anyPart(expression, [](const Expression& part) {
    switch (part.kind) {
      case Kind::Absent:
      case Kind::Number:
      case Kind::Variable:
      case Kind::Unary:
      case Kind::Binary:
      case Kind::Math:
      case Kind::Distribution:
      case Kind::Spread:
      case Kind::Chance:
      case Kind::ArrivalGap:
      case Kind::Lookup: return false;
      default: return !part.isAttribute(abi::Attribute::RN);
    }
  });
}

bool isContinuous(const model::Model& model, const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  const auto continuous = [&](const Expression& operand) { return isContinuous(model, operand); };
  switch (expression.kind) {
    case Kind::ArrivalGap: return true;
    case Kind::Distribution: return !expression.integer;
    case Kind::Spread:
      return continuous(operands[0]) || (constantValue(operands[1]) != 0 && isSeldomZero(model, operands[1]));
    case Kind::Math: return expression.math != abi::Math::Int && continuous(operands[0]);
    case Kind::Unary: return expression.op == Operator::Negate && continuous(operands[0]);
    case Kind::Lookup: {
      const model::Points& points = model.points[expression.id];
      if (points.type == model::Points::Type::Continuous) return points.random && hasNoAtoms(points);
      return operands.size() > 1 && std::all_of(operands.begin() + 1, operands.end(), continuous);
    }
    case Kind::Binary: break;
    default: return false;
  }
  const bool left = continuous(operands[0]);
  const bool right = continuous(operands[1]);
  if (expression.op == Operator::Add || expression.op == Operator::Subtract) return left || right;
  if (expression.op != Operator::Multiply && expression.op != Operator::Divide) return false;
  return (left && right) || ((left || right) && isSeldomZero(model, operands[left ? 1 : 0]));
}

std::optional<Affine> affineForm(const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  if (!std::ranges::all_of(operands, model::isSteady)) return std::nullopt;
  if (expression.kind == Kind::Spread) {
    return Affine{combine(Operator::Subtract, operands[0], operands[1]),
                  combine(Operator::Multiply, operands[1], model::numberAt(expression.range, 2)), abi::Draw::Spread};
  }
  if (expression.kind != Kind::Distribution || constantValue(operands[0]).value_or(0) < 1) return std::nullopt;
  switch (expression.distribution) {
    case random::Distribution::Exponential: return Affine{operands[1], operands[2], abi::Draw::Exponential};
    case random::Distribution::Normal: return Affine{operands[1], operands[2], abi::Draw::Normal};
    case random::Distribution::Uniform:
      return Affine{operands[1], combine(Operator::Subtract, operands[2], operands[1]), abi::Draw::Uniform};
    default: return std::nullopt;
  }
}

}  // namespace qsc::sequential
