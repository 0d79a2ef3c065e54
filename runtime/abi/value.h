#pragma once

#include <bit>
#include <cstdint>

namespace qsc::abi {

/// What a parameter, savevalue, matrix element or variable holds. A number is a plain double and everything else is a
/// tagged NaN, so numbers need no boxing and one comparison finds the rest.
class Value {
 public:
  constexpr Value() = default;
  explicit constexpr Value(double number) : bits_(number) {}

  static constexpr Value unspecified() { return tagged(Tag::Unspecified, 0); }
  /// An index into the run's strings.
  static constexpr Value string(std::uint32_t index) { return tagged(Tag::String, index); }
  /// Only a model that asks for a value's DataType can tell 2 from 2.0, so only there are integers tagged.
  static constexpr Value integer(std::int32_t number) {
    return tagged(Tag::Integer, static_cast<std::uint32_t>(number));
  }

  [[nodiscard]] constexpr bool isPlain() const { return __builtin_isnan(bits_) == 0; }
  [[nodiscard]] constexpr bool isUnspecified() const { return tag() == Tag::Unspecified; }
  [[nodiscard]] constexpr bool isString() const { return tag() == Tag::String; }
  [[nodiscard]] constexpr bool isInteger() const { return tag() == Tag::Integer; }

  [[nodiscard]] constexpr double plain() const { return bits_; }
  [[nodiscard]] constexpr std::uint32_t stringIndex() const { return payload(); }
  [[nodiscard]] constexpr std::int32_t asInteger() const { return static_cast<std::int32_t>(payload()); }

 private:
  enum class Tag : std::uint16_t { Unspecified = 0x7ffc, String, Integer };
  static constexpr unsigned tagShift = 48;

  static constexpr Value tagged(Tag tag, std::uint32_t payload) {
    return Value(std::bit_cast<double>(static_cast<std::uint64_t>(tag) << tagShift | payload));
  }
  [[nodiscard]] constexpr Tag tag() const { return static_cast<Tag>(std::bit_cast<std::uint64_t>(bits_) >> tagShift); }
  [[nodiscard]] constexpr std::uint32_t payload() const {
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(bits_));
  }

  double bits_ = 0;
};

}  // namespace qsc::abi
