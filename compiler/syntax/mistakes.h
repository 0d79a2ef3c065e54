#pragma once

#include <cstddef>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax {

/// Where a grammar stopped, and what it could have taken there.
struct Mismatch {
  Tokens tokens;
  std::size_t index = 0;
  std::vector<TokenKind> expected;
  Dialect dialect = Dialect::World;
  bool inPoints = false;
};

/// Reports the likeliest cause, in a modeller's words.
void explain(Mismatch mismatch, Diagnostics& diagnostics);

/// If the text holds bytes that did not decode, reports them and returns true.
bool reportUndecoded(std::string_view text, Range range, Diagnostics& diagnostics);

}  // namespace qsc::syntax
