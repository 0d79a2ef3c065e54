#include "compiler/lower/sequential.h"

#include "compiler/lower/emitter.h"

namespace qsc::lower {

using ir::Type;

void lowerNetwork(Unit& unit, const sequential::Network& network) {
  unit.module.exportBytes("qscNetwork", bytesOf(std::span(&network.header, 1)));
  unit.module.exportBytes("qscNetworkNodes", bytesOf(std::span(network.nodes)));

  const ir::Value function =
      unit.module.declare("qscNetworkFormula", {Type::Pointer, {Type::Int}}, ir::Purpose::Exported);
  Emitter emit(unit, function, Emitter::Active::None);
  std::vector<ir::Value> formulas;
  formulas.reserve(network.formulas.size());
  for (const model::Expression& formula : network.formulas) formulas.push_back(emit.formula(formula));
  emit.leave(emit.load(Type::Pointer, emit.element(Type::Pointer, unit.module.table(formulas), emit.parameter(0))));
}

}  // namespace qsc::lower
