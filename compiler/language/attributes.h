#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/abi/attribute.h"
#include "runtime/abi/entity_kind.h"

namespace qsc::language {

/// What follows an attribute's class.
enum class Subject : std::uint8_t {
  None,    ///< Nothing: `AC1`, `PR` and `M1` are whole.
  Stream,  ///< A random number stream.
  Entity,
};

struct AttributeSpec {
  abi::Attribute attribute{};
  std::string_view name;
  Subject subject = Subject::None;
  abi::EntityKind entity{};
  bool integer = false;
  std::string_view summary;
};

[[nodiscard]] std::span<const AttributeSpec> attributes();
[[nodiscard]] const AttributeSpec& specOf(abi::Attribute attribute);
/// `name` is in upper case: `Q`, `FN` or `AC1`. Returns null for any other word.
[[nodiscard]] const AttributeSpec* findAttribute(std::string_view name);

}  // namespace qsc::language
