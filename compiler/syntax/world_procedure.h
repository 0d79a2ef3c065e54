#pragma once

#include <optional>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/scanner.h"
#include "compiler/syntax/transcript.h"

namespace qsc::syntax::world {

[[nodiscard]] bool startsProcedure(const Token& token);

struct ProcedureEnd {
  bool reached = false;
  std::optional<Token> comment;
};

/// Adds the tokens of the procedure that `scanner` is about to give, with the keywords marked. One that does not end
/// stops at the next line that cannot be PLUS, so that it spoils nothing else. It stops adding soon after `mostTokens`.
[[nodiscard]] ProcedureEnd collectProcedure(Scanner& scanner, std::vector<Token>& into, Transcript& transcript,
                                            Diagnostics& diagnostics);

/// Skips the comment that the `/*` just read opens. One that is never closed is an error, and ends with its line.
void skipComment(Scanner& scanner, const Token& start, Transcript& transcript, Diagnostics& diagnostics);

}  // namespace qsc::syntax::world
