#pragma once

#include <vector>

#include "compiler/syntax/nodes.h"
#include "compiler/syntax/parser_run.h"

namespace qsc::syntax {

/// Turns the rules that both grammars have into nodes. `Builder` derives from this, and supplies its dialect's
/// `expression(context, depth)` and `primary(context, depth)`.
template <class Builder, class Parser>
class TreeBuilder {
 public:
  void operands(const Parser::OperandsContext& context, Line& line) const {
    line.operands.reserve(context.later.size() + 1);
    line.operands.push_back(optional(context.first, line.verbRange));
    for (const auto* later : context.later) line.operands.push_back(optional(later->value, run_.rangeOf(*later)));
    dropTrailingEmpty(line.operands);
    if (context.update != nullptr) setUpdate(line, run_.token(context.update), run_.diagnostics());
  }

  void points(const Parser::PointsContext& context, std::vector<Point>& into) const {
    for (const auto* pair : context.pairs) into.push_back({coordinate(*pair->x), coordinate(*pair->y)});
  }

 private:
  friend Builder;
  explicit TreeBuilder(const ParserRun& run) : run_(run) {}

  [[nodiscard]] const Builder& builder() const { return static_cast<const Builder&>(*this); }

  [[nodiscard]] Expression coordinate(const Parser::CoordinateContext& context) const {
    Expression value = builder().primary(*context.value, 1);
    return context.sign == nullptr ? std::move(value) : prefixed(run_.token(context.sign), std::move(value));
  }

  [[nodiscard]] Expression optional(const Parser::ExpressionContext* context, Range ifAbsent) const {
    return context == nullptr ? Expression{Expression::Kind::Empty, ifAbsent} : builder().expression(*context, 1);
  }

  [[nodiscard]] Expression entity(const Token& token) const {
    return token.isNumber() ? literal(token, run_.diagnostics())
                            : node(Expression::Kind::Name, token.range, token.word);
  }

  [[nodiscard]] std::vector<Expression> arguments(const Parser::ArgumentsContext* context, std::size_t depth) const {
    std::vector<Expression> values;
    if (context == nullptr) return values;
    values.reserve(context->values.size());
    for (const auto* value : context->values) values.push_back(builder().expression(*value, depth + 1));
    return values;
  }

  const ParserRun& run_;
};

}  // namespace qsc::syntax
