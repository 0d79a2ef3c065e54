#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "compiler/ir/entry_points.h"
#include "compiler/ir/value.h"

/// A model's code as data, which lowering writes and a back end reads. Each result is set once; what changes lives in
/// variables, so there are no phi nodes. Any call may throw a C++ exception, which passes through.
namespace qsc::ir {

/// To the result's type, between integers and Real. A Bool counts as unsigned and other integers as signed. A Real is
/// truncated, and must fit.
struct Convert {
  Value operand;
};

/// The operands and the result have one type. Integers wrap round. Reals are rounded at every step, never fused.
struct Arithmetic {
  /// Divide takes only reals, and the last three only integers. A remainder has the sign of `left`.
  enum class Kind : std::uint8_t { Add, Subtract, Multiply, Divide, Remainder, And, Or };
  Kind kind;
  Value left;
  Value right;
};

/// Integers count as signed, and Bools and Pointers have no order. No Real that is compared is a NaN.
struct Compare {
  enum class Kind : std::uint8_t { Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual };
  Kind kind;
  Value left;
  Value right;
};

struct Negate {
  Value real;
};

struct Choose {
  Value condition;
  Value ifTrue;
  Value ifFalse;
};

/// The address of an element, which lies within the array.
struct Element {
  Type type;
  Value array;
  Value index;
};

/// Of the result's type. Loads and stores keep every bit of a NaN, as do calls.
struct Load {
  Value address;
};

struct Store {
  Value address;
  Value value;
};

/// Of one of the module's functions.
struct Call {
  Value function;
  std::vector<Value> arguments;
};

struct CallRuntime {
  EntryPoint entryPoint;
  std::vector<Value> arguments;
};

using Operation = std::variant<Convert, Arithmetic, Compare, Negate, Choose, Element, Load, Store, Call, CallRuntime>;

struct Instruction {
  Value result;  ///< Null if the operation gives none.
  Operation operation;
};

/// Follows a call that does not return, or ends code that nothing reaches.
struct Unreachable {};

struct Jump {
  Label target;
};

struct Branch {
  Value condition;
  Label ifTrue;
  Label ifFalse;
  bool likely = false;  ///< The condition nearly always holds.
};

/// The last target takes any index that is out of range.
struct Switch {
  Value index;
  std::vector<Label> targets;
};

struct Return {
  Value result;  ///< Null in a function that gives none.
};

/// Ends a move function by going on with another of its purpose, whose address may be computed. It takes no stack.
struct Continue {
  Value function;
  Value run;
  Value transaction;
};

using Exit = std::variant<Unreachable, Jump, Branch, Switch, Return, Continue>;

struct Block {
  Label label;
  std::vector<Instruction> instructions;
  Exit exit;
};

/// An array that lives as long as a call of its function, and starts with no values.
struct Variable {
  Type type;
  std::size_t count = 1;
};

enum class Purpose : std::uint8_t {
  Move,  ///< Part of a transaction's move. These jump to one another and save no registers.
  ColdMove,
  Hot,
  Listing,  ///< Never called. It reads the members of the run that a back end may keep in registers between moves.
  Cold,     ///< Runs once or seldom: not worth optimising.
};

[[nodiscard]] constexpr bool isMove(Purpose purpose) {
  return purpose == Purpose::Move || purpose == Purpose::ColdMove;
}

struct Function {
  std::string name;  ///< Only an exported one need be unique.
  Signature signature;
  Purpose purpose = Purpose::Cold;
  std::vector<Variable> variables;
  /// The first is where it begins, and nothing jumps there. A result comes before its uses in this order too.
  std::vector<Block> blocks;
  std::uint32_t labelCount = 0;  ///< A label that nothing jumps to may have no block.
  std::uint32_t resultCount = 0;
};

/// The labels that control can go to from there.
[[nodiscard]] std::vector<Label> targetsOf(const Exit& exit);

}  // namespace qsc::ir
