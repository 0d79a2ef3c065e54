#pragma once

namespace llvm {
class Function;
}  // namespace llvm

namespace qsc::native {

/// Stands for `gnu::leaf`, whose own attribute is lost when modules are linked.
inline constexpr const char* leafAttribute = "qsc-leaf";

/// Keeps chosen members of the run in registers from one move function to the next, as further arguments of their tail
/// calls. Any other call finds them in memory, unless the runtime marks its function `gnu::leaf`. Such a function may
/// use no member but the first, and may only read that.
///
/// `listing` names the members by a volatile read of each, and is removed. The runtime must already be inlined, into it
/// as into the move functions. The first member is always kept up to date in memory too, for code that only fails.
void carryInRegisters(llvm::Function& listing, bool vectorsFit);

}  // namespace qsc::native
