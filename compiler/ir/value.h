#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "compiler/ir/type.h"

namespace qsc::ir {

/// What an operation works on. Like a pointer, it is cheap to copy and may be null.
struct Value {
  enum class Kind : std::uint8_t {
    Null,
    Constant,
    Parameter,
    Result,    ///< Of one of the function's instructions.
    Variable,  ///< The address of one of the function's variables.
    Function,  ///< The address of one of the module's functions.
    Global,    ///< The address of one of the module's globals.
  };

  constexpr Value() = default;
  constexpr Value(std::nullptr_t) {}
  constexpr Value(Kind itsKind, Type itsType, std::uint64_t itsIndex) : kind(itsKind), type(itsType), index(itsIndex) {}

  /// The number must fit the type. The only constant Pointer is 0.
  static constexpr Value integer(Type type, std::int64_t number) {
    return {Kind::Constant, type, static_cast<std::uint64_t>(number)};
  }
  static constexpr Value real(double number) {
    return {Kind::Constant, Type::Real, std::bit_cast<std::uint64_t>(number)};
  }

  [[nodiscard]] constexpr std::int64_t asInteger() const { return static_cast<std::int64_t>(index); }
  /// It may be a NaN whose bits matter.
  [[nodiscard]] constexpr double asReal() const { return std::bit_cast<double>(index); }

  constexpr bool operator==(const Value&) const = default;

  Kind kind = Kind::Null;
  Type type = Type::Void;
  std::uint64_t index = 0;  ///< Among those of its kind. A constant has its bits here.
};

/// Names a block of one function, and may be null.
struct Label {
  constexpr Label() = default;
  constexpr Label(std::nullptr_t) {}
  explicit constexpr Label(std::uint32_t itsIndex) : index(itsIndex) {}

  constexpr bool operator==(const Label&) const = default;

  std::uint32_t index = std::numeric_limits<std::uint32_t>::max();
};

}  // namespace qsc::ir
