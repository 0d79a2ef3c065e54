#pragma once

#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

/// Tells the fields of a GPSS World line apart. Columns mean nothing there, so the words have to decide.
namespace qsc::syntax::world {

/// Reads the label, verb and mode into `line`, and returns the tokens after them. Marks the line broken on an error.
Tokens readHead(Tokens tokens, Line& line, Diagnostics& diagnostics);

/// The operands at the start of `tokens`, without a comment that follows them with no `;`.
[[nodiscard]] std::vector<Token> operandField(Tokens tokens, language::Verb verb, Diagnostics& diagnostics);

/// `END`, perhaps with a label or a comment.
[[nodiscard]] bool isEnd(Tokens tokens);
[[nodiscard]] bool looksLikePoints(Tokens tokens);
[[nodiscard]] std::vector<Token> pointsField(Tokens tokens);

}  // namespace qsc::syntax::world
