#include "compiler/model/worlds_quirks.h"

#include <cmath>

#include "compiler/diagnostics/model_messages.h"
#include "compiler/model/effects.h"
#include "compiler/model/reads.h"

namespace qsc::model {

void settleChances(Model& model, Diagnostics& diagnostics) {
  std::vector<bool> realNames(model.names.size());
  const auto showsFraction = [&](const Expression& expression) {
    return !expression.integer && anyPart(expression, [&](const Expression& part) {
      using enum Expression::Kind;
      if (part.kind == Number) return !part.integer;
      if (part.kind == Variable) return static_cast<bool>(realNames[part.id]);
      if (part.kind == Binary) return part.op == Operator::Divide;
      return part.kind == Lookup &&
             std::ranges::any_of(model.points[part.id].y, [](double y) { return y > 0 && y < 1; });
    });
  };
  forEachOf<command::Equ>(model, [&](const command::Equ& equ) {
    if (showsFraction(equ.value)) realNames[equ.defined.id] = true;
  });

  forEachExpression(model, [&](Expression& part) {
    if (part.kind != Expression::Kind::Chance) return;
    part.integer = !model.asMeant && !showsFraction(part.operands[0]);
    if (part.integer && !model.isH() && constantValue(part.operands[0]) == 1)
      diagnostics.report(part.range, message::oneInAThousand).add(message::writeCertainty);
  });
}

void warnOfWaits(const Model& model, Diagnostics& diagnostics) {
  if (model.asMeant || model.isH()) return;
  const ReadIndex index(model);
  const auto warn = [&](const Expression& condition, bool seesNames) {
    const Reads reads = index.of(condition);
    if (reads.clock) diagnostics.report(condition.range, message::clockWait).add(message::waitAsMeant);
    if (!seesNames && (reads.changingName || reads.integrated))
      diagnostics.report(condition.range, message::nameWait).add(message::waitAsMeant);
  };
  for (const Block& block : model.blocks) {
    if (const Expression* condition = effects(block).awaits) warn(*condition, false);
  }
  for (const Activity& activity : model.activities) {
    for (const Expression& condition : activity.conditions) warn(condition, true);
  }
}

}  // namespace qsc::model
