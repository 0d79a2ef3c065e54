// What definitions and commands do.

#include <stdexcept>

#include "compiler/lower/lowering.h"

namespace qsc::lower {
namespace {

using model::Expression;
using model::Statement;
using model::Verb;
using Kind = Expression::Kind;

void defineFormula(Emitter& emit, const Statement& command) {
  const Expression& defined = command.operands[0];
  const plan::Plan& plan = emit.unit().plan;
  const auto kind = static_cast<std::size_t>(defined.entity);
  const bool called = plan.computed[kind] || plan.called[kind][defined.id];
  emit.call(RUNTIME(qscDefineFormula), defined.entity, emit.definedEntity(defined),
            called ? emit.formula(command.operands[1], false) : ir::Operand(nullptr), command.verb == Verb::Bvariable);
}

void defineTable(Emitter& emit, const Statement& command, std::int32_t site) {
  const std::vector<Expression>& operands = command.operands;
  const ir::Value table = emit.definedEntity(operands[0]);
  const bool ofQueue = command.verb == Verb::Qtable;
  const ir::Operand argument = ofQueue ? ir::Operand(nullptr) : emit.formula(operands[1]);
  const ir::Operand queue = ofQueue ? emit.entity(operands[1]) : ir::Operand(nullptr);
  const ir::Value limit = emit.number(operands[2]);
  const ir::Value width = emit.number(operands[3]);
  emit.call(RUNTIME(qscDefineTable), table, argument, queue, limit, width, emit.whole(operands[4]), site);
}

void defineMatrix(Emitter& emit, const Statement& command, std::int32_t site) {
  std::span<const Expression> dimensions = std::span(command.operands).subspan(2);
  while (!dimensions.back().present()) dimensions = dimensions.first(dimensions.size() - 1);
  const ir::Value matrix = emit.definedEntity(command.operands[0]);
  emit.call(RUNTIME(qscDefineMatrix), matrix, emit.wholeNumbers(dimensions), dimensions.size(), site);
}

void defineStorage(Emitter& emit, const Statement& command, std::int32_t site) {
  const Expression& capacity = command.operands[1];
  const ir::Value storage = emit.definedEntity(command.operands[0]);
  if (capacity.kind == Kind::Entity) {
    emit.call(RUNTIME(qscFollowTimetable), storage, emit.entity(capacity), site);
  } else {
    emit.call(RUNTIME(qscDefineStorage), storage, emit.whole(capacity), site);
  }
}

void defineData(Emitter& emit, const Statement& command, std::int32_t site) {
  const std::vector<Expression>& operands = command.operands;
  const ir::Value function = emit.definedEntity(operands[0]);
  if (command.id < 0) {
    emit.call(RUNTIME(qscDefineFileSequence), function, emit.value(operands[1]), emit.value(operands[2]), site);
    return;
  }
  const auto [x, y] = emit.unit().points[command.id];
  const std::size_t count = emit.unit().model.points[command.id].y.size();
  if (command.verb == Verb::Sequence) {
    emit.call(RUNTIME(qscDefineSequence), function, y, count);
  } else {
    std::vector<ir::Value> values;
    for (const Expression& value : std::span(operands).subspan(2)) values.push_back(emit.number(value));
    emit.call(RUNTIME(qscDefineTimetable), function, x, values.empty() ? y : emit.array(ir::Type::Real, values), count,
              emit.number(operands[1], 0), operands[1].present(), site);
  }
}

void integrate(Emitter& emit, const Statement& command) {
  const std::vector<Expression>& operands = command.operands;
  emit.call(RUNTIME(qscIntegrate), operands[0].id, emit.formula(operands[1]), emit.site(operands[0]));
  for (const std::size_t level : {2, 4}) {
    if (!operands[level].present()) continue;
    emit.call(RUNTIME(qscThreshold), operands[0].id, emit.formula(operands[level]), emit.block(operands[level + 1]));
  }
}

void initial(Emitter& emit, const Expression& target, const Expression& value) {
  if (target.kind == Kind::Entity) {
    const ir::Value matrix = emit.entity(target);
    emit.call(RUNTIME(qscFillMatrix), matrix, value.kind == Kind::Word ? emit.unspecified() : emit.value(value));
  } else if (target.isAttribute(abi::Attribute::LS)) {
    const ir::Value logicSwitch = emit.entity(target.operands[0]);
    emit.call(RUNTIME(qscSetSwitch), logicSwitch, emit.truth(value));
  } else {
    emit.assign(target, value);
  }
}

void equ(Emitter& emit, std::int32_t name, const Expression& value) {
  emit.call(RUNTIME(qscEqu), name, emit.value(value));
  if (emit.unit().plan.namesInDelays[name])
    emit.call(RUNTIME(qscExpectTime), emit.load(ir::Type::Real, emit.call(RUNTIME(qscVariable), name)));
  if (emit.unit().plan.isWaitedOn(name)) emit.call(RUNTIME(qscVariableChanged), name);
}

void rmult(Emitter& emit, const std::vector<Expression>& seeds) {
  for (std::size_t index = 0; index < seeds.size(); ++index) {
    if (seeds[index].present())
      emit.call(RUNTIME(qscRmult), index + 1, emit.whole(seeds[index]), emit.site(seeds[index]));
  }
}

void spare(Emitter& emit, const std::vector<Expression>& operands) {
  for (const Expression& operand : operands) {
    if (operand.kind == Kind::Entity) emit.call(RUNTIME(qscSpare), emit.entity(operand));
  }
}

}  // namespace

void lowerCommand(Emitter& emit, const Statement& command) {
  Unit& unit = emit.unit();
  const std::vector<Expression>& operands = command.operands;
  const std::int32_t site = unit.site(command.range);
  switch (command.verb) {
    case Verb::Activity:
      emit.call(RUNTIME(qscDefineActivity), command.id, unit.activityEntry(command.id),
                emit.whole(unit.model.activities[command.id].priority), site);
      break;
    case Verb::Bvariable:
    case Verb::Function:
    case Verb::Fvariable:
    case Verb::Variable: defineFormula(emit, command); break;
    case Verb::Clear:
      spare(emit, operands);
      emit.call(RUNTIME(qscClear), !operands[0].isWord("OFF"));
      break;
    case Verb::Conduct:
      emit.call(RUNTIME(qscConduct), true);
      static_cast<void>(emit.value(operands[0]));
      emit.call(RUNTIME(qscConduct), false);
      break;
    case Verb::Continue: emit.call(RUNTIME(qscContinue), site); break;
    case Verb::Equ: equ(emit, operands[0].id, operands[1]); break;
    case Verb::Exit:
    case Verb::Halt: emit.call(RUNTIME(qscHalt)); break;
    case Verb::Failures: {
      const model::Failures& failures = unit.model.failures[command.id];
      emit.call(RUNTIME(qscDefineFailures), emit.entity(failures.facility), unit.failuresEntry(command.id),
                failures.busyTime);
      break;
    }
    case Verb::Initial: initial(emit, operands[0], operands[1]); break;
    case Verb::Integrate: integrate(emit, command); break;
    case Verb::Matrix: defineMatrix(emit, command, site); break;
    case Verb::Pool: emit.call(RUNTIME(qscDefinePool), emit.entity(operands[0]), emit.whole(operands[1]), site); break;
    case Verb::Qtable:
    case Verb::Table: defineTable(emit, command, site); break;
    case Verb::Report: emit.call(RUNTIME(qscReport)); break;
    case Verb::Reset:
      spare(emit, operands);
      emit.call(RUNTIME(qscReset));
      break;
    case Verb::Rmult: rmult(emit, operands); break;
    case Verb::Run:
      emit.call(RUNTIME(qscRun), emit.number(operands[0]), !operands[1].present(), command.last, site);
      break;
    case Verb::Sequence:
    case Verb::Timetable: defineData(emit, command, site); break;
    case Verb::Show: emit.call(RUNTIME(qscShow), emit.value(operands[0])); break;
    case Verb::Start: {
      const ir::Operand listChains = operands[3].present() ? emit.truth(operands[3]) : ir::Operand(false);
      emit.call(RUNTIME(qscStart), emit.whole(operands[0]), !operands[1].present(), listChains, command.last, site);
      break;
    }
    case Verb::Step: emit.call(RUNTIME(qscStepBlocks), emit.whole(operands[0]), site); break;
    case Verb::Storage: defineStorage(emit, command, site); break;
    default: throw std::logic_error("internal error: the checker let a command through that has no code");
  }
}

}  // namespace qsc::lower
