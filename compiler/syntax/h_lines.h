#pragma once

#include "compiler/syntax/h_tree.h"
#include "compiler/syntax/session.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::h {

/// Completes a block, definition or command that has its label and verb, and adds it to `into` in World's form. A
/// STORAGE or INITIAL with a list gives several Lines.
void addLines(Line line, const Parser::StatementContext& context, const LineTokens& tokens, Range range,
              Session& session, Statements& into);

}  // namespace qsc::syntax::h
