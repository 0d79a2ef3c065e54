// What the blocks of time, resources, data and routing do. The checker has already dealt with bad operands.

#include <limits>

#include "compiler/lower/block_emitter.h"
#include "compiler/lower/lowering.h"

namespace qsc::lower {
namespace {

using ir::Type;
using model::Expression;
using model::Operator;
using model::Verb;

/// `given`, unless it is null or 0.
ir::Value timeUnlessGiven(Emitter& emit, ir::Value given, const Expression& time) {
  if (given == nullptr) return emit.time(time);
  const ir::Value chosen = emit.variable(Type::Real);
  emit.store(chosen, given);
  emit.when(emit.apply(Operator::Equal, given, 0.0), [&] { emit.store(chosen, emit.time(time)); });
  return emit.load(Type::Real, chosen);
}

void advance(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const plan::Plan& plan = emit.unit().plan;
  // A value of a sequence, once taken, belongs to this transaction.
  const bool keeps = plan.sequences && plan.traits.has(abi::Field::Preemptions);
  const ir::Value delay = timeUnlessGiven(emit, keeps ? emit.call(RUNTIME(qscTakeKeptDelay), emit.active()) : nullptr,
                                          at.block.operands[0]);
  const abi::Delay kind = emit.kindOf(at.block.operands[0]);
  at.endMoveUnless(emit.call(RUNTIME(qscMayAdvance), emit.active(), at.number, delay, kind));
  at.enter();
  const auto wait = [&] { at.endMoveUnless(emit.call(RUNTIME(qscAdvance), emit.active(), delay, kind)); };
  if (!emit.unit().dispatchesInline) return wait();
  emit.unless(emit.call(RUNTIME(qscPassesTime), emit.active(), delay, kind), wait);
}

void generate(BlockEmitter& at) {
  at.emit.call(RUNTIME(qscArrived), at.emit.active(), at.number);
  at.enter();
  if (!at.emit.unit().model.holdsArrivalsBack(at.number)) lowerCreation(at.emit, at.number, false);
}

/// A refused transaction has not entered the block. Its patience is evaluated whether or not it has to wait, so that
/// given values stay with their customers.
template <class Attempt>
void acquire(BlockEmitter& at, const Expression& patience, const Expression& exit, const Attempt& attempt) {
  Emitter& emit = at.emit;
  const ir::Value limit =
      patience.present() ? emit.call(RUNTIME(qscCheckedTime), emit.time(patience), at.number) : nullptr;
  emit.unless(attempt(), [&] {
    if (patience.present()) {
      emit.when(emit.call(RUNTIME(qscIsWaiting), emit.active()), [&] {
        emit.call(RUNTIME(qscLimitWait), emit.active(), limit, emit.kindOf(patience), emit.block(exit));
      });
    }
    endMove(emit);
  });
  at.enter();
}

void seize(BlockEmitter& at) {
  const auto [facility, patience, exit] = at.block.first<3>();
  const ir::Value server = at.emit.entity(facility);
  acquire(at, patience, exit, [&] { return at.emit.call(RUNTIME(qscSeize), at.emit.active(), server, at.number); });
}

void enter(BlockEmitter& at) {
  const auto [storage, units, patience, exit] = at.block.first<4>();
  const ir::Value store = at.emit.entity(storage);
  const ir::Value demand = at.emit.whole(units, 1);
  acquire(at, patience, exit,
          [&] { return at.emit.call(RUNTIME(qscEnter), at.emit.active(), store, demand, at.number); });
}

void preempt(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [facility, mode, destination, timeLeft, removal] = at.block.first<5>();
  const ir::Value server = emit.entity(facility);
  const ir::Value victimTo = emit.block(destination);
  at.endMoveUnless(emit.call(RUNTIME(qscPreempt), emit.active(), server, at.number, mode.present(), victimTo,
                             emit.parameterKey(timeLeft), removal.present()));
  at.enter();
}

void test(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [condition, exit] = at.block.first<2>();
  if (exit.present()) {
    const ir::Value holds = emit.truth(condition);
    at.enter();
    return at.exitUnless(holds, exit);
  }
  emit.call(RUNTIME(qscBeginTest));
  if (emit.unit().model.isH() && plan::driftsWithTime(condition))
    emit.call(RUNTIME(qscOwnAttribute), abi::Attribute::AC1, nullptr);
  const ir::Value holds = emit.awaitedTruth(condition);
  emit.call(RUNTIME(qscEndTest));
  emit.unless(holds, [&] {
    emit.call(RUNTIME(qscRefuse), emit.active(), at.number, at.plan.sameForAll);
    endMove(emit);
  });
  at.enter();
}

void trial(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [mode, firstTried, lastTried, step] = at.block.first<4>();
  const ir::Value first = at.blockOrNext(firstTried);
  const ir::Value last = mode.isWord("ALL") && !lastTried.present() ? first : at.blockOrNext(lastTried);
  const ir::Value stride = mode.isWord("ALL") ? emit.whole(step, 1) : emit.apply(Operator::Subtract, last, first);
  emit.call(RUNTIME(qscBeginTrial), emit.active(), at.number, first, last, stride);
  emit.call(RUNTIME(qscCountStep), 0);
  emit.continueWith(emit.load(Type::Pointer, emit.element(Type::Pointer, emit.unit().entryTable, first)), emit.run(),
                    emit.active());
}

void transfer(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [mode, destination, other] = at.block.first<3>();
  if (mode.isWord("BOTH") || mode.isWord("ALL")) return trial(at);
  at.enter();
  if (mode.isWord("PICK")) {
    const ir::Value first = at.blockOrNext(destination);
    return at.goToComputed(emit.call(RUNTIME(qscPick), at.block.place, first, emit.block(other), at.number));
  }
  if (mode.isWord("SBR")) {
    emit.setParameter(emit.parameterKey(other), emit.integerValue(emit.as(Type::Count, at.number)));
  } else if (mode.present()) {
    emit.when(mode.isWord("SIM") ? emit.call(RUNTIME(qscTakeDelayFlag), emit.active()) : emit.truth(mode),
              [&] { at.goTo(other); });
  }
  at.goTo(destination);
}

void terminate(BlockEmitter& at) {
  Emitter& emit = at.emit;
  emit.unless(emit.call(RUNTIME(qscTerminate), emit.active(), emit.whole(at.block.operands[0], 0)),
              [&] { emit.leave(); });
  endMove(emit);
}

void priority(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [value, buffering] = at.block.first<2>();
  emit.call(RUNTIME(qscPriority), emit.active(), emit.whole(value), at.number);
  if (!buffering.present()) return;
  emit.call(RUNTIME(qscBuffer), emit.active());
  endMove(emit);
}

void loop(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [parameter, start] = at.block.first<2>();
  const ir::Value counter = emit.call(RUNTIME(qscParameter), emit.active(), emit.parameterKey(parameter));
  const ir::Value left = emit.call(RUNTIME(qscCountDown), counter, emit.site(parameter));
  at.exitUnless(emit.apply(Operator::LessEqual, left, 0.0), start);
}

void logic(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const ir::Value logicSwitch = emit.entity(at.block.operands[0]);
  ir::Operand set = at.block.mode == "S";
  if (at.block.mode == "I") {
    set = emit.apply(Operator::Equal,
                     emit.call(RUNTIME(qscAttribute), abi::Attribute::LS, abi::EntityKind::Switch, logicSwitch), 0.0);
  }
  emit.call(RUNTIME(qscSetSwitch), logicSwitch, set);
}

abi::Outage outageOf(const Expression& mode) {
  if (mode.isWord("CO")) return abi::Outage::Continue;
  return mode.isWord("RE") ? abi::Outage::Remove : abi::Outage::Wait;
}

/// FUNAVAIL and DISPLACE may give the active transaction itself a new destination.
void funavail(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [facility, owner, ownerExit, timeLeft, preempted, preemptedExit, waiting, waitingExit] =
      at.block.first<8>();
  const ir::Value server = emit.entity(facility);
  const ir::Value ownerTo = emit.block(ownerExit);
  const ir::Value key = emit.parameterKey(timeLeft);
  const ir::Value preemptedTo = emit.block(preemptedExit);
  emit.call(RUNTIME(qscFunavail), server, outageOf(owner), ownerTo, key, outageOf(preempted), preemptedTo,
            outageOf(waiting), emit.block(waitingExit));
  at.goToComputed(emit.call(RUNTIME(qscNextBlock), emit.active()));
}

void displace(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [transaction, destination, timeLeft, exit] = at.block.first<4>();
  const ir::Value victim = emit.whole(transaction);
  const ir::Value to = emit.block(destination);
  at.exitUnless(emit.call(RUNTIME(qscDisplace), emit.active(), victim, to, emit.parameterKey(timeLeft)), exit);
  at.goToComputed(emit.call(RUNTIME(qscNextBlock), emit.active()));
}

void execute(BlockEmitter& at) {
  const ir::Value target = at.emit.block(at.block.operands[0]);
  at.emit.call(RUNTIME(qscExecute), at.emit.active(), target);
  at.goToComputed(target);
}

void select(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [parameter, lowest, highest, reference, attribute] = at.block.first<5>();
  const bool counting = at.block.verb == Verb::Count;
  const ir::Value key = emit.parameterKey(parameter);
  const ir::Value first = emit.whole(lowest);
  const ir::Value last = emit.whole(highest);
  const bool extreme = at.block.comparison >= abi::Comparison::Min;
  const ir::Value found = emit.call(RUNTIME(qscSelect), emit.active(), emit.comparandFormula(attribute), first, last,
                                    at.block.comparison, emit.comparand(extreme ? Expression{} : reference), counting);
  if (!counting) at.exitUnless(emit.apply(Operator::NotEqual, found, 0), at.block.operands[5]);
  emit.setWholeParameter(parameter, key, found);
}

/// The blocks that never refuse. The transaction has entered.
void act(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const std::vector<Expression>& operands = at.block.operands;
  const ir::Value active = emit.active();
  const auto count = [&](auto function, ir::Value entity) {
    emit.call(function, active, entity, emit.whole(operands[1], 1), at.number);
  };

  switch (at.block.verb) {
    case Verb::Assign: emit.assign(operands[0], operands[1], at.block.update); break;
    case Verb::Buffer:
      emit.call(RUNTIME(qscBuffer), active);
      endMove(emit);
      break;
    case Verb::Count:
    case Verb::Select: select(at); break;
    case Verb::Depart: count(RUNTIME(qscDepart), emit.usedEntity(operands[0])); break;
    case Verb::Displace: displace(at); break;
    case Verb::Execute: execute(at); break;
    case Verb::Favail: emit.call(RUNTIME(qscFavail), emit.entity(operands[0])); break;
    case Verb::Funavail: funavail(at); break;
    case Verb::Integration:
      emit.call(RUNTIME(qscSetIntegrating), operands[0].id, !operands[1].isWord("OFF"), emit.site(operands[0]));
      break;
    case Verb::Leave: {
      const ir::Value storage = emit.entity(operands[0]);
      emit.call(RUNTIME(qscLeave), storage, emit.whole(operands[1], 1), at.number);
      break;
    }
    case Verb::Logic: logic(at); break;
    case Verb::Loop: loop(at); break;
    case Verb::Mark: emit.call(RUNTIME(qscMark), active); break;
    case Verb::Plus: static_cast<void>(emit.value(operands[0])); break;
    case Verb::Priority: priority(at); break;
    case Verb::Queue: count(RUNTIME(qscQueue), emit.entity(operands[0])); break;
    case Verb::Release: emit.call(RUNTIME(qscRelease), active, emit.usedEntity(operands[0]), at.number); break;
    case Verb::Savail:
    case Verb::Sunavail:
      emit.call(RUNTIME(qscSetStorageAvailable), emit.entity(operands[0]), at.block.verb == Verb::Savail);
      break;
    case Verb::Tabulate: count(RUNTIME(qscTabulate), emit.entity(operands[0])); break;
    case Verb::Terminate: terminate(at); break;
    case Verb::Trace:
    case Verb::Untrace: emit.call(RUNTIME(qscTrace), active, at.block.verb == Verb::Trace); break;
    default: lowerCollectionAction(at);
  }
}

void create(Emitter& emit, const model::Block& block, std::int32_t generate, bool first, ir::Label done) {
  const auto [interval, unused, firstInterval, limit, priority] = block.first<5>();
  const auto stopUnless = [&](ir::Value goesOn) { emit.unless(goesOn, [&] { emit.jump(done); }); };
  const bool mayRunOut = emit.unit().plan.sequences;

  const auto stopAtLimit = [&] {
    if (limit.present()) stopUnless(emit.call(RUNTIME(qscMayGenerate), generate, emit.whole(limit)));
  };
  // GPSS/H draws an interval even for the successor that the limit rules out.
  const bool drawsFirst = emit.unit().model.isH();

  if (!drawsFirst) stopAtLimit();
  if (mayRunOut) emit.call(RUNTIME(qscBeginInterval));
  const ir::Value level = emit.whole(priority, 0);
  ir::Value gap =
      timeUnlessGiven(emit, first && firstInterval.present() ? emit.number(firstInterval) : nullptr, interval);
  if (drawsFirst) stopAtLimit();
  if (first && emit.unit().plan.traits.integerClock)
    gap = emit.choose(emit.apply(Operator::NotEqual, gap, 0.0), gap, 1.0);
  if (mayRunOut) stopUnless(emit.call(RUNTIME(qscEndInterval)));
  if (interval.kind == Expression::Kind::ArrivalGap) {
    stopUnless(emit.apply(Operator::Less, gap, std::numeric_limits<double>::infinity()));
  }
  const abi::Delay kind =
      first && firstInterval.present() ? abi::Delay::OnPaper : plan::kindOfInterval(emit.unit().model, interval);
  const ir::Value fresh = emit.call(RUNTIME(qscGenerate), generate, gap, level, kind);
  if (const std::int32_t column = emit.unit().plan.reads.of(interval).fileColumn;
      column >= 0 && emit.unit().plan.traits.rowValues > 0)
    emit.call(RUNTIME(qscGiveRow), fresh, emit.call(RUNTIME(qscFixedEntity), abi::EntityKind::Function, column));
  emit.jump(done);
}

}  // namespace

void lowerAction(BlockEmitter& at) {
  switch (at.block.verb) {
    case Verb::Advance: return advance(at);
    case Verb::Enter: return enter(at);
    case Verb::Generate: return generate(at);
    case Verb::Preempt: return preempt(at);
    case Verb::Seize: return seize(at);
    case Verb::Test: return test(at);
    case Verb::Transfer: return transfer(at);
    default: at.enter(); return act(at);
  }
}

void lowerCreation(Emitter& emit, std::int32_t generate, bool first) {
  const ir::Label done = emit.label();
  lowerDefinitions(emit, generate, [&](const model::Block& block) { create(emit, block, generate, first, done); });
  emit.place(done);
}

}  // namespace qsc::lower
