#pragma once

#include <vector>

#include "compiler/syntax/file_parser.h"
#include "compiler/syntax/nodes.h"

namespace qsc::syntax {

/// Turns the rules that both grammars have into nodes. `Builder` derives from this, and supplies its dialect's
/// `expression(context, depth)`, `primary(context, depth)` and, for a number or a string, `given(token)`.
template <class Builder, class Parser>
class TreeBuilder {
 public:
  void operands(const Parser::OperandsContext& context, Line& line) const {
    if (context.first == nullptr && context.later.empty()) return;
    line.operands.reserve(context.later.size() + 1);
    line.operands.push_back(optional(context.first, line.verbRange));
    laterOperands(context.later, line);
    if (context.update != nullptr) setUpdate(line, run_.token(context.update), run_.diagnostics());
  }

  void laterOperands(const std::vector<typename Parser::LaterOperandContext*>& contexts, Line& line) const {
    for (const auto* later : contexts) line.operands.push_back(optional(later->value, run_.rangeOf(*later)));
    dropTrailingEmpty(line.operands);
  }

  /// The mode and the operands of a block, a definition or a command.
  void fields(const Parser::StatementContext& context, Line& line) const {
    const auto* block = context.asBlock;
    if (block != nullptr && block->asMode != nullptr) line.mode = nameOf(run_.token(block->asMode->word));
    if (block != nullptr) operands(*block->list, line);
    if (context.asDefinition != nullptr) operands(*context.asDefinition->list, line);
    if (context.asCommand != nullptr) operands(*context.asCommand->list, line);
  }

  void points(const Parser::PointsContext& context, std::vector<Point>& into) const {
    for (const auto* pair : context.pairs) into.push_back({coordinate(*pair->x), coordinate(*pair->y)});
  }

 private:
  friend Builder;
  explicit TreeBuilder(const LineTokens& run) : run_(run) {}

  [[nodiscard]] const Builder& builder() const { return static_cast<const Builder&>(*this); }

  [[nodiscard]] Expression coordinate(const Parser::CoordinateContext& context) const {
    Expression value = builder().primary(*context.value, 1);
    return context.sign == nullptr ? std::move(value) : prefixed(run_.token(context.sign), std::move(value));
  }

  [[nodiscard]] Expression optional(const Parser::ExpressionContext* context, Range ifAbsent) const {
    return context == nullptr ? Expression{Expression::Kind::Empty, ifAbsent} : builder().expression(*context, 1);
  }

  [[nodiscard]] Expression entity(const Token& token) const {
    return token.is(TokenKind::Name) ? node(Expression::Kind::Name, token.range, token.word) : builder().given(token);
  }

  [[nodiscard]] std::vector<Expression> arguments(const Parser::ArgumentsContext* context, std::size_t depth) const {
    std::vector<Expression> values;
    if (context == nullptr) return values;
    values.reserve(context->values.size());
    for (const auto* value : context->values) values.push_back(builder().expression(*value, depth + 1));
    return values;
  }

  const LineTokens& run_;
};

}  // namespace qsc::syntax
