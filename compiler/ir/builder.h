#pragma once

#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

#include "compiler/ir/module.h"
#include "compiler/language/operators.h"

namespace qsc::ir {

/// A value or a plain constant, which is converted to the type of the place that it is put in.
struct Operand {
  // NOLINTBEGIN(google-explicit-constructor): calls read best with plain arguments.
  Operand(Value given) : value(given) {}
  Operand(std::nullptr_t) : value(Value::integer(Type::Pointer, 0)) {}
  Operand(double number) : value(Value::real(number)) {}
  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  Operand(T number) : value(Value::integer(Type::Count, static_cast<std::int64_t>(number))) {}
  // NOLINTEND(google-explicit-constructor)

  Value value;
};

/// Writes the body of one function. Code that is left open must be out of reach, as after a call that does not return.
class Builder {
 public:
  Builder(Module& module, Value function);
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;

  [[nodiscard]] Value parameter(unsigned index) const;
  /// An integer is widened or narrowed; a Bool, an integer or a constant is made Real; a Real is truncated.
  [[nodiscard]] Value as(Type type, Operand operand);

  /// Add, Subtract, Multiply, Divide of reals, Remainder of integers, And, Or or a comparison. `right` takes the type
  /// of `left`.
  [[nodiscard]] Value apply(language::Operator op, Value left, Operand right);
  [[nodiscard]] Value negate(Value real);
  [[nodiscard]] Value choose(Value condition, Value ifTrue, Operand ifFalse);

  [[nodiscard]] Value variable(Type type, std::size_t count = 1);
  [[nodiscard]] Value element(Type type, Value array, Operand index);
  [[nodiscard]] Value load(Type type, Value address);
  void store(Value address, Value value);
  /// The address of the values, side by side.
  [[nodiscard]] Value array(Type type, std::span<const Value> values);

  Value call(Value function, std::span<const Operand> arguments);
  Value call(EntryPoint entryPoint, std::span<const Operand> arguments);
  /// Ends a Move function by going on with another, which may be a computed address.
  void continueWith(Value function, Value run, Value transaction);
  void leave(Value result = nullptr);

  [[nodiscard]] Label label();
  /// Goes on writing there. Code that is still open falls into it.
  void place(Label label);
  void jump(Label label);
  void branch(Value condition, Label ifTrue, Label ifFalse);
  /// Goes on if the condition holds, as it nearly always does.
  void expect(Value condition, Label otherwise);
  /// The last label takes any index that is out of range.
  void branchOn(Value index, std::span<const Label> labels);
  /// The code written last has not jumped or returned.
  [[nodiscard]] bool isOpen() const;

  template <class Body>
  void when(Value condition, const Body& body) {
    const Label inside = label();
    const Label after = label();
    branch(condition, inside, after);
    place(inside);
    body();
    place(after);
  }

  template <class Body>
  void unless(Value condition, const Body& body) {
    when(apply(language::Operator::Equal, condition, 0), body);
  }

 private:
  [[nodiscard]] std::vector<Value> argumentsFor(const Signature& signature, std::span<const Operand> operands);
  Value append(Type result, Operation operation);
  void close(Exit exit);
  /// Throws std::logic_error if the code is not open.
  [[nodiscard]] Block& openBlock();

  const Module& module_;
  Function& function_;
};

}  // namespace qsc::ir
