#pragma once

#include <WorldParser.h>

#include <vector>

#include "compiler/syntax/command_text.h"
#include "compiler/syntax/file_parser.h"
#include "compiler/syntax/world_source.h"

/// Trees of grammar/WorldParser.g4 become syntax. Each function returns false after reporting an error.
namespace qsc::syntax::world {

using Parser = grammar::WorldParser;

/// The values for a command's holes, and how many have found their place.
struct Filling {
  const CommandText& command;
  std::size_t used = 0;
};

/// Fills in the mode, the operands and the update of a line that has its verb.
bool buildFields(const Parser::StatementContext& context, const LineTokens& tokens, Line& line,
                 Filling* filling = nullptr);
/// Adds to `points`.
bool buildPoints(const Parser::PointsContext& context, const LineTokens& tokens, std::vector<Point>& points);
bool buildBody(const Parser::ProcedureContext& context, const LineTokens& tokens, const Locals& locals,
               Statements& body);

}  // namespace qsc::syntax::world
