#pragma once

namespace qsc::runtime {

/// The builds for the sanitisers check invariants as they go. Others spend nothing on them.
#ifdef QSC_CHECKED
inline constexpr bool checksInvariants = true;
#else
inline constexpr bool checksInvariants = false;
#endif

[[noreturn]] void breakInvariant(const char* invariant);

}  // namespace qsc::runtime

/// The condition is not evaluated unless invariants are checked.
#define QSC_INVARIANT(condition) \
  (!::qsc::runtime::checksInvariants || (condition) ? void() : ::qsc::runtime::breakInvariant(#condition))
