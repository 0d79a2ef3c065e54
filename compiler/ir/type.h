#pragma once

#include <cstdint>
#include <vector>

namespace qsc::ir {

/// Byte, Int and Count are integers of 8, 32 and 64 bits, and Real is a double. A Pointer is as wide as the target's.
enum class Type : std::uint8_t { Void, Bool, Byte, Int, Count, Real, Pointer };

[[nodiscard]] constexpr bool isInteger(Type type) {
  return type == Type::Bool || type == Type::Byte || type == Type::Int || type == Type::Count;
}

struct Signature {
  Type result = Type::Void;
  std::vector<Type> parameters;

  bool operator==(const Signature&) const = default;
};

}  // namespace qsc::ir
