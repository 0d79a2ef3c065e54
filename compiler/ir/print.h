#pragma once

#include <string>

#include "compiler/ir/module.h"

/// The IR as text, for people and tests. It need not be valid. `%` marks a result, `$` a variable, `@` a function, `#`
/// a global, `p` a parameter and `L` a label.
namespace qsc::ir {

[[nodiscard]] std::string print(const Module& module);
[[nodiscard]] std::string print(const Module& module, const Function& function);
[[nodiscard]] std::string print(const Module& module, const Instruction& instruction);
[[nodiscard]] std::string print(const Module& module, const Exit& exit);

}  // namespace qsc::ir
