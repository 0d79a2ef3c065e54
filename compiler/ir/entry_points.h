#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "compiler/ir/type.h"

namespace qsc::ir {

/// A function of the runtime that compiled code can call.
enum class EntryPoint : std::uint16_t {
#define QSC_ENTRY(result, name, ...) name,
#include "runtime/abi/entry_points.def"
};

struct EntryPointSpec {
  std::string_view name;  ///< Its symbol, which has C's linkage and calling convention.
  Signature signature;
};

/// In the order of EntryPoint.
[[nodiscard]] std::span<const EntryPointSpec> entryPoints();

[[nodiscard]] inline const EntryPointSpec& specOf(EntryPoint entryPoint) {
  return entryPoints()[static_cast<std::size_t>(entryPoint)];
}

}  // namespace qsc::ir
