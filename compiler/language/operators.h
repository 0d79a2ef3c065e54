#pragma once

#include <cstdint>

namespace qsc::language {

enum class Operator : std::uint8_t {
  Negate,
  Not,
  Power,
  Multiply,
  Divide,
  IntegerDivide,
  Remainder,
  Add,
  Subtract,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  Equal,
  NotEqual,
  And,
  Or,
};

}  // namespace qsc::language
