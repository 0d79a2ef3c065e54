#pragma once

#include <optional>

#include "compiler/syntax/scanner.h"
#include "compiler/syntax/session.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::world {

/// Reads a GPSS World model, a line or a procedure at a time.
void readModel(const SourceFile& file, Session& session, Program& program);

/// Reads a passage that must be one statement. Gives nothing after reporting an error.
[[nodiscard]] std::optional<Line> readCommand(const Passage& passage, Diagnostics& diagnostics);

}  // namespace qsc::syntax::world
