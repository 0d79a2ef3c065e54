#include "compiler/ir/entry_points.h"

#include <type_traits>

#include "runtime/abi/entry_points.h"

namespace qsc::ir {
namespace {

template <class T>
constexpr Type typeOf() {
  if constexpr (std::is_void_v<T>) {
    return Type::Void;
  } else if constexpr (std::is_pointer_v<T> || std::is_reference_v<T>) {
    return Type::Pointer;
  } else if constexpr (std::is_same_v<T, bool>) {
    return Type::Bool;
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    static_assert(sizeof(T) == 1 || sizeof(T) == 4 || sizeof(T) == 8);
    return sizeof(T) == 1 ? Type::Byte : sizeof(T) == 4 ? Type::Int : Type::Count;
  } else {
    static_assert(std::is_same_v<T, double> || std::is_same_v<T, abi::Value>);
    return Type::Real;
  }
}

template <class Result, class... Parameters>
Signature signatureOf(std::type_identity<Result(Parameters...)> /*function*/) {
  return {typeOf<Result>(), {typeOf<Parameters>()...}};
}

}  // namespace

std::span<const EntryPointSpec> entryPoints() {
  static const std::vector<EntryPointSpec> specs{
#define QSC_ENTRY(result, name, ...) {#name, signatureOf(std::type_identity<decltype(runtime::name)>{})},
#include "runtime/abi/entry_points.def"
  };
  return specs;
}

}  // namespace qsc::ir
