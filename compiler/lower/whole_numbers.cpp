// Operands that the plan has proved to be small whole numbers, in integer arithmetic that needs no checks.

#include "compiler/lower/emitter.h"

namespace qsc::lower {

using ir::Type;
using Kind = model::Expression::Kind;

ir::Value Emitter::smallWhole(const Expression& expression) {
  if (unit_.plan.isWholeParameter(expression)) {
    // Until it is set it holds what any parameter does, which no small number looks like.
    const ir::Value address = cell(expression).address;
    call(RUNTIME(qscSpecified), load(Type::Real, address), site(expression));
    return load(Type::Count, address);
  }
  if (expression.kind == Kind::Binary) {
    const ir::Value left = smallWhole(expression.operands[0]);
    return apply(expression.op, left, smallWhole(expression.operands[1]));
  }
  if (expression.kind == Kind::Lookup) {
    const std::vector<double>& y = unit_.model.points[expression.id].y;
    const std::vector<std::int64_t> values(y.begin(), y.end());
    return load(Type::Count, element(Type::Count, unit_.module.wholeNumbers(values), pointIndex(expression)));
  }
  return as(Type::Count, arithmetic(expression));
}

void Emitter::setWholeParameter(const Expression& parameter, ir::Value key, ir::Value whole) {
  const bool holdsInteger = parameter.isFixedEntity() && unit_.plan.wholeParameters[parameter.id];
  setParameter(key, holdsInteger ? whole : integerValue(whole));
}

}  // namespace qsc::lower
