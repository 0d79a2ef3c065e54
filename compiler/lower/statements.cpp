// PLUS's statements, and the sequence of a model's commands.

#include <map>

#include "compiler/lower/lowering.h"

namespace qsc::lower {
namespace {

using ir::Type;
using model::Statement;
using StatementKind = Statement::Kind;

class StatementEmitter {
 public:
  StatementEmitter(Emitter& emit, bool inProcedure)
      : emit_(emit), inProcedure_(inProcedure), result_(emit.variable(Type::Real)), exit_(emit.label()) {}

  /// Returns the value of the RETURN that ended them, or 0.
  ir::Value lowerBody(std::span<const Statement> statements) {
    emit_.store(result_, emit_.integerValue(emit_.as(Type::Count, 0)));
    lowerAll(statements);
    emit_.place(exit_);
    return emit_.load(Type::Real, result_);
  }

 private:
  void lowerAll(std::span<const Statement> statements) {
    for (const Statement& statement : statements) {
      if (!emit_.isOpen()) emit_.place(emit_.label());
      lower(statement);
    }
  }

  ir::Label labelFor(const Statement& statement) {
    ir::Label& label = labels_[statement.id];
    if (label == nullptr) label = emit_.label();
    return label;
  }

  void repeat(const Statement& statement, ir::Label start) {
    if (!emit_.isOpen()) return;
    emit_.call(RUNTIME(qscCountStatement), emit_.unit().site(statement.range));
    emit_.jump(start);
  }

  void lower(const Statement& statement) {
    const std::vector<model::Expression>& operands = statement.operands;
    switch (statement.kind) {
      case StatementKind::Command:
        if (inProcedure_ && !emit_.unit().model.isH())
          emit_.call(RUNTIME(qscRequireExperiment), emit_.unit().site(statement.range));
        return lowerCommand(emit_, statement);
      case StatementKind::Assign: return emit_.assign(operands[0], operands[1]);
      case StatementKind::Evaluate: return static_cast<void>(emit_.value(operands[0]));
      case StatementKind::If: {
        const ir::Label done = emit_.label();
        emit_.when(emit_.truth(operands[0]), [&] {
          lowerAll(statement.body);
          if (emit_.isOpen()) emit_.jump(done);
        });
        lowerAll(statement.otherwise);
        return emit_.place(done);
      }
      case StatementKind::While: {
        const ir::Label start = emit_.label();
        emit_.place(start);
        return emit_.when(emit_.truth(operands[0]), [&] {
          lowerAll(statement.body);
          repeat(statement, start);
        });
      }
      case StatementKind::Label: return emit_.place(labelFor(statement));
      case StatementKind::Goto: return repeat(statement, labelFor(statement));
      case StatementKind::Return:
        if (operands[0].present()) emit_.store(result_, emit_.value(operands[0]));
        return emit_.jump(exit_);
      case StatementKind::Matrix:
        return emit_.store(emit_.locals[statement.id],
                           emit_.call(RUNTIME(qscTemporaryMatrix), emit_.wholeNumbers(operands), operands.size(),
                                      emit_.unit().site(statement.range)));
    }
  }

  Emitter& emit_;
  bool inProcedure_;
  ir::Value result_;
  ir::Label exit_;
  std::map<std::int32_t, ir::Label> labels_;
};

void lowerProcedure(Unit& unit, const model::Procedure& procedure, ir::Value function) {
  Emitter emit(unit, function, Emitter::Active::Maybe);
  emit.notesChanges = unit.plan.traits.stopsForWaits;
  for (std::int32_t local = 0; local < procedure.locals; ++local) {
    emit.locals.push_back(emit.variable(Type::Real));
    emit.store(emit.locals.back(), local < procedure.parameters ? emit.parameter(2 + local) : emit.unspecified());
  }
  forEachStatement(procedure.body, [&](const Statement& statement) {
    if (statement.kind == StatementKind::Matrix) emit.store(emit.locals[statement.id], emit.as(Type::Pointer, nullptr));
  });
  const ir::Value mark = emit.call(RUNTIME(qscEnterCall), unit.site(procedure.range));
  const ir::Value result = StatementEmitter(emit, true).lowerBody(procedure.body);
  emit.call(RUNTIME(qscLeaveCall), mark);
  emit.leave(result);
}

}  // namespace

void lowerStatements(Unit& unit) {
  for (std::size_t index = 0; index < unit.procedures.size(); ++index) {
    lowerProcedure(unit, unit.model.procedures[index], unit.procedures[index]);
  }

  const ir::Signature signature{Type::Void, {Type::Pointer}};
  Emitter all(unit, unit.module.declare("qscCommands", signature, ir::Purpose::Exported), Emitter::Active::None);
  for (const std::int32_t name : unit.model.procedureNames) all.call(RUNTIME(qscMentionName), name);
  // The code generator's time grows faster than a function does.
  constexpr std::size_t usualSize = 64;
  bool jumps = false;
  forEachStatement(unit.model.commands,
                   [&](const Statement& command) { jumps = jumps || command.kind == StatementKind::Goto; });
  const std::size_t groupSize = jumps ? unit.model.commands.size() : usualSize;
  for (std::span<const Statement> rest = unit.model.commands; !rest.empty();) {
    const std::size_t size = std::min(rest.size(), groupSize);
    const ir::Value function = unit.module.declare("commands", signature, ir::Purpose::Cold);
    all.call(function, std::array<ir::Operand, 1>{all.run()});
    Emitter emit(unit, function, Emitter::Active::None);
    StatementEmitter(emit, false).lowerBody(rest.first(size));
    emit.leave();
    rest = rest.subspan(size);
  }
  all.leave();
}

}  // namespace qsc::lower
