#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "compiler/language/operators.h"

namespace llvm {
class BasicBlock;
class LLVMContext;
class Module;
class Value;
}  // namespace llvm

/// The little of LLVM that lowering needs, so that its headers stay in two files.
namespace qsc::ir {

using Value = llvm::Value*;
using Label = llvm::BasicBlock*;

enum class Type : std::uint8_t { Void, Bool, Byte, Int, Count, Real, Pointer };

struct Signature {
  Type result = Type::Void;
  std::vector<Type> parameters;
};

/// The type that stands for a C++ type in a call of the runtime. Its one class passed by value is a double.
template <class T>
constexpr Type typeOf() {
  if constexpr (std::is_void_v<T>) {
    return Type::Void;
  } else if constexpr (std::is_pointer_v<T> || std::is_reference_v<T>) {
    return Type::Pointer;
  } else if constexpr (std::is_same_v<T, bool>) {
    return Type::Bool;
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    return sizeof(T) == 1 ? Type::Byte : sizeof(T) == 4 ? Type::Int : Type::Count;
  } else {
    static_assert(sizeof(T) == sizeof(double));
    return Type::Real;
  }
}

/// A value, or a constant that takes the type of the place that it is put in.
struct Operand {
  // NOLINTBEGIN(google-explicit-constructor): calls read best with plain arguments.
  Operand(Value value) : held(value) {}
  Operand(std::nullptr_t) : held(std::int64_t{0}) {}
  Operand(double number) : held(number) {}
  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  Operand(T number) : held(static_cast<std::int64_t>(number)) {}
  // NOLINTEND(google-explicit-constructor)

  std::variant<Value, std::int64_t, double> held;
};

enum class Purpose : std::uint8_t {
  Move,  ///< Part of a transaction's move. These jump to one another and save no registers.
  ColdMove,
  Hot,
  Listing,   ///< Never called. It reads the members of the run that a back end may keep in registers between moves.
  Cold,      ///< Runs once or seldom: not worth optimising.
  Exported,  ///< Cold, and called by the runtime.
};

class Module {
 public:
  Module();
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  ~Module();

  [[nodiscard]] Value declare(const std::string& name, const Signature& signature, Purpose purpose);
  [[nodiscard]] Value numbers(std::span<const double> values);
  [[nodiscard]] Value wholeNumbers(std::span<const std::int64_t> values);
  /// Null functions are allowed. With a name, it is exported.
  [[nodiscard]] Value table(std::span<const Value> functions, const std::string& name = {});
  void exportBytes(const std::string& name, std::string_view bytes);

  [[nodiscard]] llvm::Module& native() { return *module_; }

 private:
  std::unique_ptr<llvm::LLVMContext> context_;
  std::unique_ptr<llvm::Module> module_;
};

/// Writes the body of one function.
class Builder {
 public:
  Builder(Module& module, Value function);
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  ~Builder();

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
  Value callExternal(std::string_view name, const Signature& signature, std::span<const Operand> arguments);
  /// Ends a Move function by going on with another, which may be a computed address.
  void continueWith(Value function, Value first, Value second);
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
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qsc::ir
