#pragma once

#include <optional>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

/// Tokens become syntax by way of grammar/WorldParser.g4. Each function returns false after reporting an error.
namespace qsc::syntax::world {

/// Fills in the operands and the update of a line that has its verb.
bool parseOperands(std::vector<Token> tokens, Line& line, Diagnostics& diagnostics);
/// Adds to `points`.
bool parsePoints(std::vector<Token> tokens, std::vector<Point>& points, Diagnostics& diagnostics);
/// Fills in the body of a procedure that has its parameters. Keywords must already have their kinds.
bool parseBody(std::vector<Token> tokens, Procedure& procedure, Diagnostics& diagnostics);

}  // namespace qsc::syntax::world
