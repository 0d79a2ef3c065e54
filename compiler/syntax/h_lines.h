#pragma once

#include <vector>

#include "compiler/syntax/session.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::h {

/// Completes a block, definition or command that has its label, verb and mode, and adds it to `into` in World's form.
/// A STORAGE or INITIAL with a list gives several Lines.
void addLines(Line line, std::vector<Token> tokens, Range range, Session& session, Statements& into);

/// An integer from 1 to 2,147,483,647 that is written as such, or else 0.
[[nodiscard]] std::uint32_t countIn(const Token& token);

}  // namespace qsc::syntax::h
