#pragma once

#include <utility>

#include "runtime/abi/program.h"

/// The program that this thread is working on. A transaction's cell has no room to say whose it is, yet its layout is
/// the program's, so the code that handles cells asks here.
namespace qsc::runtime {

struct InHand {
  abi::Traits traits;
  const Entry* entries = nullptr;
};
inline constinit thread_local InHand inHand;

#ifdef QSC_INLINED
// Code that is inlined into a model serves that model alone. To it this is a constant, and tests of it fold away.
extern "C" const ProgramImage qscProgram;
inline const abi::Traits& traits() { return qscProgram.traits; }
inline Entry entryOf(BlockNumber block) { return qscProgram.entries[block]; }
#else
inline const abi::Traits& traits() { return inHand.traits; }
inline Entry entryOf(BlockNumber block) { return inHand.entries[block]; }
#endif

inline const abi::DialectRules& rules() { return traits().rules; }

/// Takes a program in hand while it lives. One must live around all that makes, uses or destroys an Instance.
class ProgramScope {
 public:
  explicit ProgramScope(const ProgramImage& image) : outer_(std::exchange(inHand, {image.traits, image.entries})) {}
  ProgramScope(const ProgramScope&) = delete;
  ProgramScope& operator=(const ProgramScope&) = delete;
  ~ProgramScope() { inHand = outer_; }

 private:
  InHand outer_;
};

}  // namespace qsc::runtime
