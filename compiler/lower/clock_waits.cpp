// Telling the runtime when the passing of time may change the result of a test that waits.
//
// A condition changes only where one of its comparisons, whole parts or functions does. Where their operands grow
// evenly with the clock, that time is worked out; elsewhere the runtime searches for it.

#include <algorithm>

#include "compiler/lower/emitter.h"

namespace qsc::lower {
namespace {

using model::Expression;
using model::Operator;
using Kind = Expression::Kind;

class Slopes {
 public:
  Slopes(const model::Model& model, const model::ReadIndex& reads) : model_(model), reads_(reads) {}

  /// How much it grows in a unit of time, between the steps that its parts note for themselves. Nothing if that varies.
  [[nodiscard]] std::optional<Expression> of(const Expression& expression) const {
    const model::Reads reads = reads_.of(expression);
    if (!reads.drifts()) return model::numberAt(expression.range, 0);
    if (reads.averages || reads.integrated) return std::nullopt;
    if (expression.kind == Kind::Attribute && expression.operands.empty()) return model::numberAt(expression.range, 1);
    if (goesInSteps(expression)) {
      const bool even =
          std::ranges::all_of(expression.operands, [&](const Expression& part) { return of(part).has_value(); });
      return even ? std::optional(model::numberAt(expression.range, 0)) : std::nullopt;
    }
    return expression.kind == Kind::Unary || expression.kind == Kind::Binary ? ofOperation(expression) : std::nullopt;
  }

 private:
  [[nodiscard]] bool goesInSteps(const Expression& expression) const {
    const auto drifts = [&](const Expression& part) { return reads_.of(part).drifts(); };
    const std::span<const Expression> rest =
        std::span(expression.operands).subspan(expression.operands.empty() ? 0 : 1);
    if (expression.kind == Kind::Lookup)
      return model_.points[expression.id].type != model::Points::Type::Continuous && std::ranges::none_of(rest, drifts);
    if (expression.kind == Kind::Math) return expression.math == abi::Math::Int;
    if (expression.kind != Kind::Unary && expression.kind != Kind::Binary) return false;
    const Operator op = expression.op;
    const bool divides = op == Operator::IntegerDivide || op == Operator::Remainder;
    return op == Operator::Not || op >= Operator::Less || (divides && !drifts(rest.front()));
  }

  [[nodiscard]] std::optional<Expression> ofOperation(const Expression& operation) const {
    const Expression& first = operation.operands.front();
    const Expression& last = operation.operands.back();
    const std::optional<Expression> left = of(first);
    const std::optional<Expression> right = operation.kind == Kind::Binary ? of(last) : left;
    if (!left || !right) return std::nullopt;
    const auto isFactor = [&](const Expression& factor, const Expression& slope) {
      return constantValue(slope) == 0 && !reads_.of(factor).acts;
    };
    switch (operation.op) {
      case Operator::Negate: return combine(Operator::Subtract, model::numberAt(operation.range, 0), *left);
      case Operator::Add:
      case Operator::Subtract: return combine(operation.op, *left, *right);
      case Operator::Multiply:
        if (isFactor(first, *left)) return combine(Operator::Multiply, first, *right);
        [[fallthrough]];
      case Operator::Divide:
        return isFactor(last, *right) ? std::optional(combine(operation.op, *left, last)) : std::nullopt;
      default: return std::nullopt;
    }
  }

  const model::Model& model_;
  const model::ReadIndex& reads_;
};

/// Null unless it grows evenly.
ir::Value emitSlope(Emitter& emit, const Expression& expression) {
  if (!emit.notesChanges) return nullptr;
  const std::optional<Expression> slope = Slopes(emit.unit().model, emit.unit().plan.reads).of(expression);
  if (!slope || constantValue(*slope) == 0) return nullptr;
  emit.notesChanges = false;
  const ir::Value value = emit.number(*slope);
  emit.notesChanges = true;
  return value;
}

}  // namespace

ir::Value Emitter::awaitedTruth(const Expression& condition) {
  notesChanges = unit_.plan.traits.stopsForWaits;
  const ir::Value holds = truth(condition);
  notesChanges = false;
  return holds;
}

void Emitter::noteCrossing(const Expression& comparison, ir::Value left, ir::Value right) {
  if (!notesChanges) return;
  const model::Reads reads = unit_.plan.reads.of(comparison);
  if (!reads.drifts()) return;
  // What drifts goes on the left.
  const bool turned = !unit_.plan.reads.of(comparison.operands[0]).drifts();
  const Expression gap =
      combine(Operator::Subtract, comparison.operands[turned ? 1 : 0], comparison.operands[turned ? 0 : 1]);
  if (Slopes(unit_.model, unit_.plan.reads).of(gap)) {
    if (const ir::Value slope = emitSlope(*this, gap); slope != nullptr)
      call(RUNTIME(qscNoteCrossing), turned ? right : left, slope, turned ? left : right);
    return;
  }
  const auto isOwnedByCaller = [](const Expression& part) {
    return part.kind == Kind::Local || part.kind == Kind::Argument;
  };
  if (reads.acts || anyPart(gap, isOwnedByCaller)) {
    call(RUNTIME(qscOwnAttribute), abi::Attribute::AC1, nullptr);
    return;
  }
  call(RUNTIME(qscNoteSign), active_, formula(gap, true, false), reads.integrated);
}

void Emitter::noteMultiple(const Expression& operand, ir::Value value, ir::Operand unit) {
  if (const ir::Value slope = emitSlope(*this, operand); slope != nullptr)
    call(RUNTIME(qscNoteMultiple), value, slope, unit);
}

void Emitter::notePoint(const Expression& lookup, ir::Value argument) {
  if (const ir::Value slope = emitSlope(*this, lookup.operands[0]); slope != nullptr)
    call(RUNTIME(qscNotePoint), argument, slope, unit_.points[lookup.id].x, unit_.model.points[lookup.id].x.size());
}

}  // namespace qsc::lower
