#pragma once

#include "compiler/ir/module.h"

namespace llvm {
class Function;
class Module;
}  // namespace llvm

namespace qsc::native {

/// Writes a verified module into an empty one of LLVM's. Returns the function whose purpose is Listing, or null.
llvm::Function* translate(const ir::Module& source, llvm::Module& target);

}  // namespace qsc::native
