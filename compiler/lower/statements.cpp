// PLUS's statements, and the sequence of a model's commands.

#include <map>

#include "compiler/lower/lowering.h"

namespace qsc::lower {
namespace {

namespace statement = model::statement;
using ir::Type;
using model::Statement;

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
    for (const Statement& each : statements) {
      if (!emit_.isOpen()) emit_.place(emit_.label());
      std::visit([&, this](const auto& what) { this->lower(what, each.range); }, each.what);
    }
  }

  ir::Label labelFor(std::int32_t number) {
    ir::Label& label = labels_[number];
    if (label == nullptr) label = emit_.label();
    return label;
  }

  void repeat(Range range, ir::Label start) {
    if (!emit_.isOpen()) return;
    emit_.call(RUNTIME(qscCountStatement), emit_.unit().site(range));
    emit_.jump(start);
  }

  void lower(const model::Command& command, Range range) {
    if (inProcedure_ && !emit_.unit().model.isH()) emit_.call(RUNTIME(qscRequireExperiment), emit_.unit().site(range));
    lowerCommand(emit_, command, range);
  }

  void lower(const statement::Assign& assign, Range /*range*/) { emit_.assign(assign.target, assign.value); }

  void lower(const statement::Evaluate& evaluate, Range /*range*/) {
    static_cast<void>(emit_.value(evaluate.expression));
  }

  void lower(const statement::If& branch, Range /*range*/) {
    const ir::Label done = emit_.label();
    emit_.when(emit_.truth(branch.condition), [&] {
      lowerAll(branch.then);
      if (emit_.isOpen()) emit_.jump(done);
    });
    lowerAll(branch.otherwise);
    emit_.place(done);
  }

  void lower(const statement::While& loop, Range range) {
    const ir::Label start = emit_.label();
    emit_.place(start);
    emit_.when(emit_.truth(loop.condition), [&] {
      lowerAll(loop.body);
      repeat(range, start);
    });
  }

  void lower(const statement::Label& label, Range /*range*/) { emit_.place(labelFor(label.number)); }

  void lower(const statement::Goto& jump, Range range) { repeat(range, labelFor(jump.label)); }

  void lower(const statement::Return& exit, Range /*range*/) {
    if (exit.value.present()) emit_.store(result_, emit_.value(exit.value));
    emit_.jump(exit_);
  }

  void lower(const statement::TemporaryMatrix& matrix, Range range) {
    const std::int32_t site = emit_.unit().site(range);
    emit_.store(
        emit_.locals[matrix.local],
        emit_.call(RUNTIME(qscTemporaryMatrix), emit_.wholeNumbers(matrix.dimensions), matrix.dimensions.size(), site));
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
  forEachStatement(procedure.body, [&](const Statement& each) {
    if (const auto* matrix = each.as<statement::TemporaryMatrix>())
      emit.store(emit.locals[matrix->local], emit.as(Type::Pointer, nullptr));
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
  Emitter all(unit, unit.commands, Emitter::Active::None);
  for (const std::int32_t name : unit.model.procedureNames) all.call(RUNTIME(qscMentionName), name);
  // The code generator's time grows faster than a function does.
  constexpr std::size_t usualSize = 64;
  bool jumps = false;
  forEachStatement(unit.model.commands,
                   [&](const Statement& command) { jumps = jumps || command.is<statement::Goto>(); });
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
