#include "compiler/model/expression.h"

#include <cmath>

#include "compiler/model/model.h"
#include "runtime/abi/rounding.h"

namespace qsc::model {

std::optional<double> constantValue(const Expression& expression) {
  using Kind = Expression::Kind;
  if (expression.kind == Kind::Number) return expression.number;
  if (expression.kind != Kind::Unary && expression.kind != Kind::Binary) return std::nullopt;
  const std::optional<double> left = constantValue(expression.operands[0]);
  if (!left) return std::nullopt;
  if (expression.op == Operator::Negate) return -*left;
  const std::optional<double> right = expression.kind == Kind::Binary ? constantValue(expression.operands[1]) : left;
  if (!right) return std::nullopt;

  const auto ifFinite = [](double value) { return std::isfinite(value) ? std::optional(value) : std::nullopt; };
  switch (expression.op) {
    case Operator::Add: return ifFinite(*left + *right);
    case Operator::Subtract: return ifFinite(*left - *right);
    case Operator::Multiply: return ifFinite(*left * *right);
    case Operator::Divide: return ifFinite(*left / *right);
    default: return std::nullopt;
  }
}

double probabilityOf(const Expression& chance, double written) {
  if (written < 1) return std::max(written, 0.0);
  return written <= abi::nudged(1) && !chance.integer ? 1 : std::min(written / 1000, 1.0);
}

double Model::wholePart(double number) const { return std::trunc(asMeant ? abi::nudged(number) : number); }

bool isSteady(const Expression& expression) {
  using enum Expression::Kind;
  return !anyPart(expression, [](const Expression& part) {
    return part.draws() || part.kind == Attribute || part.kind == Call || part.kind == Element || part.kind == Routine;
  });
}

Expression numberAt(Range range, double number, bool integer) {
  return {.kind = Expression::Kind::Number, .range = range, .number = number, .integer = integer};
}

Expression combine(Operator op, Expression left, Expression right) {
  const Range range{std::min(left.range.begin, right.range.begin), std::max(left.range.end, right.range.end)};
  Expression both{.kind = Expression::Kind::Binary, .range = range, .op = op};
  both.integer = op >= Operator::Less || op == Operator::IntegerDivide || op == Operator::Remainder;
  both.operands.push_back(std::move(left));
  both.operands.push_back(std::move(right));
  return both;
}

Expression wrap(Expression::Kind kind, Expression operand) {
  Expression outer{.kind = kind, .range = operand.range};
  outer.operands.push_back(std::move(operand));
  return outer;
}

Expression attributeOf(abi::Attribute attribute, Expression entity) {
  Expression read = wrap(Expression::Kind::Attribute, std::move(entity));
  read.attribute = attribute;
  return read;
}

std::string Model::nameOf(const Expression& entity) const {
  const abi::SlotDescription& slot = slotsOf(entity.entity)[entity.id];
  return slot.name >= 0 ? names[slot.name].text : std::to_string(slot.number);
}

}  // namespace qsc::model
