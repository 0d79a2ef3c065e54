#pragma once

#include <bit>
#include <cstdint>
#include <string>

#include "runtime/abi/entity_kind.h"

namespace qsc::abi {

/// GPSS/H: the letter in `PH`, `XL` or `MB`. `PF`, `XF` and `MX` are Full; plain `P` and `X` are Unstated.
enum class ValueType : std::uint8_t { Unstated, Byte, Half, Full, Real };

/// VARIABLEs and BVARIABLEs are numbered apart, as types are.
inline constexpr ValueType arithmeticType = ValueType::Full;
inline constexpr ValueType booleanType = ValueType::Byte;

/// The types that a model uses of one kind of entity. They share the kind's table: with n of them, its first n numbers
/// stand for number 1 of each type, the next n for number 2, and so on.
class TypeSet {
 public:
  constexpr void add(ValueType type) { bits_ |= bitOf(type); }
  [[nodiscard]] constexpr bool has(ValueType type) const { return (bits_ & bitOf(type)) != 0; }
  [[nodiscard]] constexpr std::int64_t size() const { return std::popcount(bits_); }

  /// Number n of the type is `size() * n + offsetOf(type)` in the table.
  [[nodiscard]] constexpr std::int64_t offsetOf(ValueType type) const {
    return std::popcount(bits_ & (bitOf(type) - 1U)) + 1 - size();
  }
  /// These two undo that.
  [[nodiscard]] constexpr std::int64_t numberAt(std::int64_t place) const { return (place - 1) / size() + 1; }
  [[nodiscard]] constexpr ValueType typeAt(std::int64_t place) const {
    unsigned rest = bits_;
    for (std::int64_t skipped = (place - 1) % size(); skipped > 0; --skipped) rest &= rest - 1;
    return static_cast<ValueType>(std::countr_zero(rest));
  }

 private:
  static constexpr unsigned bitOf(ValueType type) { return 1U << static_cast<unsigned>(type); }

  std::uint8_t bits_ = 0;
};

/// Such as `XH`.
inline std::string prefixOf(EntityKind kind, ValueType type) {
  if (kind == EntityKind::Variable) return type == booleanType ? "BV" : "V";
  if (kind == EntityKind::Matrix) return {'M', "XBHXL"[static_cast<int>(type)]};
  return {kind == EntityKind::Savevalue ? 'X' : 'P', "FBHFL"[static_cast<int>(type)]};
}

}  // namespace qsc::abi
