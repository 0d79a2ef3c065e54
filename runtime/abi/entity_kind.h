#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace qsc::abi {

/// The classes of thing that a model refers to by number or name. Each class has its own numbers.
enum class EntityKind : std::uint8_t {
  Facility,
  Storage,
  Queue,
  Table,
  UserChain,
  TransactionGroup,
  NumericGroup,
  Switch,
  Savevalue,
  Matrix,
  Function,
  Variable,
  Parameter,
  Block,
};
inline constexpr std::size_t entityKindCount = 14;

constexpr std::string_view nounFor(EntityKind kind) {
  constexpr std::array<std::string_view, entityKindCount> nouns{
      "facility",     "storage",   "queue",  "table",    "user chain", "transaction group", "numeric group",
      "logic switch", "savevalue", "matrix", "function", "variable",   "parameter",         "block"};
  return nouns.at(static_cast<std::size_t>(kind));
}

/// Other entities come into being when they are first mentioned.
constexpr bool needsDefinition(EntityKind kind) {
  using enum EntityKind;
  return kind == Storage || kind == Table || kind == Matrix || kind == Function || kind == Variable;
}

}  // namespace qsc::abi
