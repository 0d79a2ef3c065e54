#pragma once

#include "compiler/ir/module.h"

namespace qsc::ir {

/// Checks the types of all operands, that each result is set on every way to its uses, and that whatever is named
/// exists. A back end relies on all that. Throws std::logic_error at the first fault, which is always the compiler's.
void verify(const Module& module);

}  // namespace qsc::ir
