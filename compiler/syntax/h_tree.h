#pragma once

#include <HParser.h>

#include <optional>
#include <vector>

#include "compiler/syntax/file_parser.h"
#include "compiler/syntax/tree.h"

/// The operands in trees of grammar/HParser.g4 become syntax. Each function gives false or nothing after an error.
namespace qsc::syntax::h {

using Parser = grammar::HParser;

/// Fills in the mode, the operands and the update of a block, a definition, a command or an EQU that has its verb.
bool buildFields(const Parser::StatementContext& context, const LineTokens& tokens, Line& line);
bool buildOperands(const Parser::OperandsContext& context, const LineTokens& tokens, Line& line);
/// Adds to `points`.
bool buildPoints(const Parser::PointsContext& context, const LineTokens& tokens, std::vector<Point>& points);
/// A null context gives an Empty one.
[[nodiscard]] std::optional<Expression> buildExpression(const Parser::ExpressionContext* context,
                                                        const LineTokens& tokens);

}  // namespace qsc::syntax::h
