#include "compiler/ir/builder.h"

#include <stdexcept>

namespace qsc::ir {
namespace {

std::int64_t narrowed(Type type, std::int64_t number) {
  if (type == Type::Bool) return number & 1;
  if (type == Type::Byte) return static_cast<std::int8_t>(number);
  return type == Type::Int ? static_cast<std::int32_t>(number) : number;
}

}  // namespace

Builder::Builder(Module& module, Value function) : module_(module), function_(module.functions.at(function.index)) {
  function_.blocks.push_back({label()});
}

Value Builder::parameter(unsigned index) const {
  return {Value::Kind::Parameter, function_.signature.parameters.at(index), index};
}

Value Builder::as(Type type, Operand operand) {
  const Value value = operand.value;
  if (value.type == type) return value;
  if (value.kind != Value::Kind::Constant || !isInteger(value.type)) return append(type, Convert{value});
  if (type == Type::Real) return Value::real(static_cast<double>(value.asInteger()));
  return Value::integer(type, narrowed(type, value.asInteger()));
}

Value Builder::apply(language::Operator op, Value left, Operand right) {
  using language::Operator;
  const Value other = as(left.type, right);
  const auto arithmetic = [&](Arithmetic::Kind kind) { return append(left.type, Arithmetic{kind, left, other}); };
  const auto compare = [&](Compare::Kind kind) { return append(Type::Bool, Compare{kind, left, other}); };
  switch (op) {
    case Operator::Add: return arithmetic(Arithmetic::Kind::Add);
    case Operator::Subtract: return arithmetic(Arithmetic::Kind::Subtract);
    case Operator::Multiply: return arithmetic(Arithmetic::Kind::Multiply);
    case Operator::Divide: return arithmetic(Arithmetic::Kind::Divide);
    case Operator::Remainder: return arithmetic(Arithmetic::Kind::Remainder);
    case Operator::And: return arithmetic(Arithmetic::Kind::And);
    case Operator::Or: return arithmetic(Arithmetic::Kind::Or);
    case Operator::Equal: return compare(Compare::Kind::Equal);
    case Operator::NotEqual: return compare(Compare::Kind::NotEqual);
    case Operator::Less: return compare(Compare::Kind::Less);
    case Operator::LessEqual: return compare(Compare::Kind::LessEqual);
    case Operator::Greater: return compare(Compare::Kind::Greater);
    case Operator::GreaterEqual: return compare(Compare::Kind::GreaterEqual);
    default: throw std::logic_error("internal error: " + function_.name + " applies an operator that the IR lacks");
  }
}

Value Builder::negate(Value real) { return append(Type::Real, Negate{real}); }

Value Builder::choose(Value condition, Value ifTrue, Operand ifFalse) {
  return append(ifTrue.type, Choose{condition, ifTrue, as(ifTrue.type, ifFalse)});
}

Value Builder::variable(Type type, std::size_t count) {
  function_.variables.push_back({type, count});
  return {Value::Kind::Variable, Type::Pointer, function_.variables.size() - 1};
}

Value Builder::element(Type type, Value array, Operand index) {
  return append(Type::Pointer, Element{type, array, as(Type::Count, index)});
}

Value Builder::load(Type type, Value address) { return append(type, Load{address}); }

void Builder::store(Value address, Value value) { append(Type::Void, Store{address, value}); }

Value Builder::array(Type type, std::span<const Value> values) {
  const Value start = variable(type, values.size());
  for (std::size_t index = 0; index < values.size(); ++index) store(element(type, start, index), values[index]);
  return start;
}

Value Builder::call(Value function, std::span<const Operand> arguments) {
  const Signature& signature = module_.functions.at(function.index).signature;
  return append(signature.result, Call{function, argumentsFor(signature, arguments)});
}

Value Builder::call(EntryPoint entryPoint, std::span<const Operand> arguments) {
  const Signature& signature = specOf(entryPoint).signature;
  return append(signature.result, CallRuntime{entryPoint, argumentsFor(signature, arguments)});
}

void Builder::continueWith(Value function, Value run, Value transaction) {
  close(Continue{function, run, transaction});
}

void Builder::leave(Value result) { close(Return{result}); }

Label Builder::label() { return Label(function_.labelCount++); }

void Builder::place(Label label) {
  if (isOpen()) jump(label);
  function_.blocks.push_back({label});
}

void Builder::jump(Label label) { close(Jump{label}); }

void Builder::branch(Value condition, Label ifTrue, Label ifFalse) { close(Branch{condition, ifTrue, ifFalse}); }

void Builder::expect(Value condition, Label otherwise) {
  const Label onward = label();
  close(Branch{.condition = condition, .ifTrue = onward, .ifFalse = otherwise, .likely = true});
  place(onward);
}

void Builder::branchOn(Value index, std::span<const Label> labels) {
  close(Switch{as(Type::Count, index), {labels.begin(), labels.end()}});
}

bool Builder::isOpen() const { return std::holds_alternative<Unreachable>(function_.blocks.back().exit); }

std::vector<Value> Builder::argumentsFor(const Signature& signature, std::span<const Operand> operands) {
  std::vector<Value> arguments;
  arguments.reserve(operands.size());
  for (const Operand& operand : operands) arguments.push_back(as(signature.parameters.at(arguments.size()), operand));
  return arguments;
}

Value Builder::append(Type result, Operation operation) {
  const Value value = result == Type::Void ? Value() : Value(Value::Kind::Result, result, function_.resultCount++);
  openBlock().instructions.push_back({value, std::move(operation)});
  return value;
}

void Builder::close(Exit exit) { openBlock().exit = std::move(exit); }

Block& Builder::openBlock() {
  if (!isOpen()) throw std::logic_error("internal error: " + function_.name + " has code after a jump or return");
  return function_.blocks.back();
}

}  // namespace qsc::ir
