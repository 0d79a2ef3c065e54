#pragma once

#include <optional>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/scanner.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::world {

[[nodiscard]] bool startsProcedure(const Token& token);

/// Reads from the PROCEDURE or EXPERIMENT that `scanner` is about to give, to the end of that procedure. One with an
/// error has no body; one with no name gives nothing.
[[nodiscard]] std::optional<Procedure> readProcedure(Scanner& scanner, Diagnostics& diagnostics);

/// Skips the comment that `start` opens.
void skipComment(Scanner& scanner, const Token& start, Diagnostics& diagnostics);

}  // namespace qsc::syntax::world
