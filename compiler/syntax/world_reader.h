#pragma once

#include <optional>

#include "compiler/syntax/command_text.h"
#include "compiler/syntax/scanner.h"
#include "compiler/syntax/session.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::world {

/// Reads a GPSS World model, with what it includes.
void readModel(const SourceFile& file, Session& session, Program& program);

/// As parseCommand.
[[nodiscard]] std::optional<Line> readCommand(const CommandText& command, const Locate& locate,
                                              Diagnostics& diagnostics);

}  // namespace qsc::syntax::world
