#pragma once

#include <optional>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

/// Tokens become syntax by way of grammar/HParser.g4. Each function returns false after reporting an error.
namespace qsc::syntax::h {

/// `value`, `value=given`, or a list of `inner` entries.
struct Entry {
  Range range;
  Expression value;
  std::optional<Expression> given;
  std::vector<Entry> inner;
};

/// Fills in the operands and the update of a line that has its verb.
bool parseOperands(Tokens tokens, Line& line, Diagnostics& diagnostics);
/// Adds to `points`.
bool parsePoints(Tokens tokens, std::vector<Point>& points, Diagnostics& diagnostics);
/// No tokens give no entries.
bool parseEntries(Tokens tokens, std::vector<Entry>& entries, Diagnostics& diagnostics);

}  // namespace qsc::syntax::h
