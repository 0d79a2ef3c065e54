#pragma once

#include <string_view>

#include "compiler/syntax/h_tree.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/tree.h"

/// PUTPIC and GETLIST. What these return is incomplete if they reported an error.
namespace qsc::syntax::h {

[[nodiscard]] PutPicture buildPutPicture(const Operation& operation, const Parser::TransferContext& context,
                                         const LineTokens& tokens, std::string_view picture);
[[nodiscard]] GetList buildGetList(const Operation& operation, const Parser::TransferContext& context,
                                   const LineTokens& tokens);

[[nodiscard]] bool isAmpervariable(const Expression& expression);
/// An ampervariable, or a parameter, a savevalue or an element of a matrix.
[[nodiscard]] bool isAssignable(const Expression& expression);

}  // namespace qsc::syntax::h
