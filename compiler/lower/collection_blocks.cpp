// What the blocks of assembly sets, user chains, groups and data streams do.

#include "compiler/lower/block_emitter.h"
#include "compiler/lower/lowering.h"

namespace qsc::lower {
namespace {

using ir::Type;
using model::Expression;
using model::Operator;
using model::Verb;

void split(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [count, destination, parameter] = at.block.first<3>();
  const ir::Value parent = emit.active();
  const ir::Value copies = emit.whole(count);
  const ir::Value key = emit.parameterKey(parameter);
  const ir::Value serial = emit.variable(Type::Count);
  const ir::Value parentsSerial = emit.call(RUNTIME(qscNumberCopies), parent, copies, key);
  emit.store(serial, parentsSerial);

  const ir::Label again = emit.label();
  emit.place(again);
  const ir::Value next = emit.apply(Operator::Add, emit.load(Type::Count, serial), 1);
  emit.when(emit.apply(Operator::LessEqual, next, emit.apply(Operator::Add, parentsSerial, copies)), [&] {
    emit.store(serial, next);
    emit.setActive(emit.call(RUNTIME(qscCopy), parent, key, next));
    emit.call(RUNTIME(qscSend), emit.active(), emit.block(destination));
    emit.setActive(parent);
    emit.jump(again);
  });
}

/// Only the first of a batch evaluates the count.
void collect(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const Expression& count = at.block.operands[0];
  const ir::Value size = emit.variable(Type::Count);
  emit.store(size, emit.as(Type::Count, 0));
  emit.when(constantValue(count) ? emit.as(Type::Bool, true) : emit.call(RUNTIME(qscStartsBatch), emit.active()),
            [&] { emit.store(size, emit.whole(count)); });
  at.endMoveUnless(
      emit.call(RUNTIME(qscCollect), emit.active(), emit.load(Type::Count, size), at.block.verb == Verb::Assemble));
}

void link(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [userChain, order, exit] = at.block.first<3>();
  const ir::Value chain = emit.entity(userChain);
  if (exit.present()) emit.when(emit.call(RUNTIME(qscPassesLink), chain), [&] { at.goTo(exit); });
  const ir::Operand key = order.kind == Expression::Kind::Word ? ir::Operand(nullptr) : emit.comparandFormula(order);
  emit.call(RUNTIME(qscLink), emit.active(), chain, key, order.isWord("FIFO") || at.block.ascending);
  endMove(emit);
}

void unlink(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [userChain, destination, most, which, reference, exit] = at.block.first<6>();
  const ir::Value chain = emit.entity(userChain);
  const ir::Value to = emit.block(destination);
  const ir::Value limit = emit.whole(most, runtime::all);
  const ir::Operand attribute = reference.present() ? emit.comparandFormula(which) : ir::Operand(nullptr);
  at.exitUnless(emit.call(RUNTIME(qscUnlink), chain, to, limit, which.isWord("BACK"), attribute, at.block.comparison,
                          emit.comparand(reference)),
                exit);
}

void join(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [group, number] = at.block.first<2>();
  const ir::Value joined = emit.entity(group);
  if (number.present()) {
    emit.call(RUNTIME(qscJoinNumber), joined, emit.number(number));
  } else {
    emit.call(RUNTIME(qscJoin), emit.active(), joined);
  }
}

void examine(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [group, number, exit] = at.block.first<3>();
  const ir::Value examined = emit.entity(group);
  at.exitUnless(number.present() ? emit.call(RUNTIME(qscHasNumber), examined, emit.number(number))
                                 : emit.call(RUNTIME(qscIsMember), emit.active(), examined),
                exit);
}

void remove(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [group, most, number, attribute, reference, exit] = at.block.first<6>();
  const ir::Value from = emit.entity(group);
  if (number.present()) return at.exitUnless(emit.call(RUNTIME(qscRemoveNumber), from, emit.number(number)), exit);
  if (!most.present() && !attribute.present())
    return at.exitUnless(emit.call(RUNTIME(qscRemoveSelf), emit.active(), from), exit);
  const ir::Value limit = emit.whole(most, runtime::all);
  const ir::Value tested = emit.parameterKey(attribute);
  at.exitUnless(
      emit.call(RUNTIME(qscRemoveMembers), from, limit, tested, at.block.comparison, emit.comparand(reference)), exit);
}

void scan(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [group, attribute, reference, copied, parameter, exit] = at.block.first<6>();
  const ir::Value scanned = emit.entity(group);
  const ir::Value tested = emit.parameterKey(attribute);
  const ir::Value sought = emit.comparand(reference);
  const ir::Value from = emit.parameterKey(copied);
  at.exitUnless(emit.call(RUNTIME(qscScan), emit.active(), scanned, tested, at.block.comparison, sought, from,
                          emit.parameterKey(parameter)),
                exit);
}

void alter(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const auto [group, most, target, newValue, attribute, reference, exit] = at.block.first<7>();
  const ir::Value altered = emit.entity(group);
  const ir::Value limit = emit.whole(most, runtime::all);
  const ir::Value changed = emit.parameterKey(target);
  const ir::Value value = emit.value(newValue);
  const ir::Value tested = emit.parameterKey(attribute);
  at.exitUnless(emit.call(RUNTIME(qscAlter), altered, limit, changed, value, tested, at.block.comparison,
                          emit.comparand(reference)),
                exit);
}

/// Operand B is the stream, and C the exit taken on any code but 0.
void useStream(BlockEmitter& at) {
  Emitter& emit = at.emit;
  const Verb verb = at.block.verb;
  const auto [subject, number] = at.block.first<2>();
  const bool setsParameter = verb == Verb::Read || verb == Verb::Close;
  const ir::Value first = setsParameter        ? emit.parameterKey(subject)
                          : verb == Verb::Seek ? emit.whole(subject)
                                               : emit.value(subject);
  const ir::Value stream = emit.whole(number, 1);

  ir::Value code = nullptr;
  if (verb == Verb::Open) {
    code = emit.call(RUNTIME(qscOpen), stream, first, at.number);
  } else if (verb == Verb::Read) {
    code = emit.call(RUNTIME(qscRead), stream, emit.call(RUNTIME(qscParameter), emit.active(), first), at.number);
  } else if (verb == Verb::Write) {
    code = emit.call(RUNTIME(qscWrite), stream, first, !at.block.operands[3].isWord("OFF"), at.number);
  } else if (verb == Verb::Close) {
    code = emit.call(RUNTIME(qscClose), stream, at.number);
    if (subject.present()) emit.setParameter(first, emit.integerValue(code));
  } else {
    emit.call(RUNTIME(qscSeek), stream, first, at.number);
    return;
  }
  at.exitUnless(emit.apply(Operator::Equal, code, 0), at.block.operands[2]);
}

}  // namespace

void lowerCollectionAction(BlockEmitter& at) {
  Emitter& emit = at.emit;
  switch (at.block.verb) {
    case Verb::Adopt: emit.call(RUNTIME(qscAdopt), emit.active(), emit.whole(at.block.operands[0])); return;
    case Verb::Alter: return alter(at);
    case Verb::Assemble:
    case Verb::Gather: return collect(at);
    case Verb::Examine: return examine(at);
    case Verb::Join: return join(at);
    case Verb::Link: return link(at);
    case Verb::Match:
      return at.endMoveUnless(emit.call(RUNTIME(qscMatch), emit.active(), emit.block(at.block.operands[0])));
    case Verb::Remove: return remove(at);
    case Verb::Scan: return scan(at);
    case Verb::Split: return split(at);
    case Verb::Unlink: return unlink(at);
    default: return useStream(at);
  }
}

}  // namespace qsc::lower
