#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

/// The ways of making expressions that the dialects share.
namespace qsc::syntax {

template <class... Operands>
Expression node(Expression::Kind kind, Range range, std::string text, Operands&&... operands) {
  Expression made{kind, range, std::move(text)};
  made.operands.reserve(sizeof...(operands));
  (made.operands.push_back(std::forward<Operands>(operands)), ...);
  return made;
}

[[nodiscard]] Expression integer(double value, Range range);
[[nodiscard]] Expression unary(language::Operator op, Range range, Expression operand);
[[nodiscard]] Expression binary(language::Operator op, Expression left, Expression right);
/// For a sign, or a word for "not".
[[nodiscard]] Expression prefixed(const Token& op, Expression operand);
[[nodiscard]] language::Operator binaryOperator(const Token& token);

[[nodiscard]] std::string_view withoutQuotes(std::string_view string);
/// Within a string, its quote is written twice.
[[nodiscard]] std::string undoubled(std::string_view text, char quote);
/// For a number or a string.
[[nodiscard]] Expression literal(const Token& token, Diagnostics& diagnostics);
[[nodiscard]] Name nameOf(const Token& token);

struct NumberedWord {
  std::string_view letters;
  double number = 0;
};
/// Splits a word such as `FN12`. Gives nothing unless the word is letters and then digits.
[[nodiscard]] std::optional<NumberedWord> splitNumber(std::string_view word);

[[nodiscard]] Expression withoutGroup(Expression expression);
void dropTrailingEmpty(std::vector<Expression>& operands);
/// Notes the `+` or `-` after operand A, or reports that the line's verb takes none.
void setUpdate(Line& line, const Token& sign, Diagnostics& diagnostics);

}  // namespace qsc::syntax
