#pragma once

#include <vector>

#include "compiler/syntax/h_cards.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

/// PUTPIC and GETLIST. What these return is incomplete if they reported an error.
namespace qsc::syntax::h {

/// Takes the picture from the deck, even after an error, so that it is not read as statements.
[[nodiscard]] PutPicture readPutPicture(std::vector<Token> tokens, Range range, Deck& deck, Diagnostics& diagnostics);
[[nodiscard]] GetList readGetList(std::vector<Token> tokens, Range range, Diagnostics& diagnostics);

[[nodiscard]] bool isAmpervariable(const Expression& expression);
/// An ampervariable, or a parameter, a savevalue or an element of a matrix.
[[nodiscard]] bool isAssignable(const Expression& expression);

}  // namespace qsc::syntax::h
