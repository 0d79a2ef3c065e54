#include "compiler/syntax/world_tree.h"

#include <WorldParser.h>

#include <set>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/language/attributes.h"
#include "compiler/syntax/tree_builder.h"

namespace qsc::syntax::world {
namespace {

using Parser = grammar::WorldParser;
using Kind = Expression::Kind;
/// A procedure's parameters and temporaries. They hide attributes of the same spelling.
using Locals = std::set<std::string, std::less<>>;

constexpr GrammarTraits traits{Dialect::World, Parser::RuleExpression, Parser::RuleStatement, Parser::RulePoints};

bool takesEntity(std::string_view word) {
  const language::AttributeSpec* spec = language::findAttribute(word);
  return spec != nullptr && spec->subject != language::Subject::None;
}

/// Marks the `Q` of `Q$Line` and `Q*1`, so that this `*` is not taken for a product.
void markClasses(std::vector<Token>& tokens, const Locals& locals) {
  for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
    const Token& sign = tokens[index + 1];
    Token& word = tokens[index];
    if (!word.is(TokenKind::Name) || sign.afterBlank || !sign.is(TokenKind::Dollar, TokenKind::Star)) continue;
    const Token& target = tokenAt(tokens, index + 2);
    const bool indirect = !target.afterBlank && target.is(TokenKind::Integer, TokenKind::Name, TokenKind::Dollar) &&
                          !locals.contains(word.word);
    const Token& before = tokenAt(tokens, index - 1);
    const bool isEntity =
        before.is(TokenKind::Dollar) || (before.is(TokenKind::Star) && tokenAt(tokens, index - 2).is(TokenKind::Class));
    if (!isEntity && takesEntity(word.word) && (sign.is(TokenKind::Dollar) || indirect)) word.kind = TokenKind::Class;
  }
}

Locals localsOf(Tokens tokens, const Procedure& procedure) {
  Locals locals;
  for (const Name& parameter : procedure.parameters) locals.insert(parameter.text);
  bool declaring = false;
  int depth = 0;
  for (const Token& token : tokens) {
    if (token.is(TokenKind::Temporary, TokenKind::Semicolon)) declaring = token.is(TokenKind::Temporary);
    if (!declaring) continue;
    depth += static_cast<int>(token.opens()) - static_cast<int>(token.closes());
    if (depth == 0 && token.is(TokenKind::Name)) locals.insert(token.word);
  }
  return locals;
}

class Builder : public TreeBuilder<Builder, Parser> {
 public:
  Builder(const ParserRun& run, const Locals& locals) : TreeBuilder(run), locals_(locals) {}

  void statement(const Parser::StatementContext& context, Statements& into) const {
    const Range range = run_.rangeOf(context);
    if (context.target != nullptr) {
      action(context, into);
      return;
    }
    switch (run_.token(context.keyword).kind) {
      case TokenKind::If:
        into.push_back({range, If{expression(*context.value, 1), branch(context, 0), branch(context, 1)}});
        return;
      case TokenKind::While: into.push_back({range, While{expression(*context.value, 1), branch(context, 0)}}); return;
      case TokenKind::Goto: into.push_back({range, Goto{nameOf(run_.token(context.name))}}); return;
      case TokenKind::Return: into.push_back({range, Return{optional(context.value, range)}}); return;
      case TokenKind::Temporary:
        for (const auto* each : context.temporaries) {
          into.push_back(
              {run_.rangeOf(*each), Temporary{nameOf(run_.token(each->name)), arguments(each->dimensions, 0)}});
        }
        return;
      case TokenKind::Colon:
        into.push_back({run_.token(context.name).range, Label{nameOf(run_.token(context.name))}});
        break;
      default: break;
    }
    for (const auto* inner : context.inner) statement(*inner, into);
  }

 private:
  friend TreeBuilder;

  [[nodiscard]] Statements branch(const Parser::StatementContext& context, std::size_t index) const {
    Statements statements;
    if (index < context.inner.size()) statement(*context.inner[index], statements);
    return statements;
  }

  void action(const Parser::StatementContext& context, Statements& into) const {
    Expression target = primary(*context.target, 1);
    if (context.value == nullptr) {
      if (target.kind != Kind::Call) run_.diagnostics().report(target.range, message::notAStatement);
      into.push_back({run_.rangeOf(context), Evaluation{std::move(target)}});
      return;
    }
    if (target.kind != Kind::Name && target.kind != Kind::Element) {
      Diagnostic& error = run_.diagnostics().report(target.range, message::notAssignable);
      if (target.kind == Kind::Attribute) error.add(message::attributesAreRead);
    }
    into.push_back({run_.rangeOf(context), Assignment{std::move(target), expression(*context.value, 1)}});
  }

  [[nodiscard]] Expression expression(const Parser::ExpressionContext& context, std::size_t depth) const {
    run_.limitDepth(depth, run_.rangeOf(context));
    if (context.value != nullptr) return primary(*context.value, depth);
    const Token& op = run_.token(context.op);
    if (context.left == nullptr) return prefixed(op, expression(*context.right, depth + 1));
    return binary(binaryOperator(op), expression(*context.left, depth + 1), expression(*context.right, depth + 1));
  }

  [[nodiscard]] Expression primary(const Parser::PrimaryContext& context, std::size_t depth) const {
    const Range range = run_.rangeOf(context);
    if (context.literal != nullptr) return literal(run_.token(context.literal), run_.diagnostics());
    if (context.inner != nullptr) return node(Kind::Group, range, {}, expression(*context.inner, depth + 1));
    if (context.name == nullptr) return parameter(*context.through);

    const Token& name = run_.token(context.name);
    Expression made = name.is(TokenKind::Class) ? attribute(context) : word(name);
    made.range = range;
    if (context.open == nullptr) return made;

    std::vector<Expression> list = arguments(context.list, depth);
    const bool subscripted = run_.token(context.open).is(TokenKind::LeftBracket);
    if (made.kind == Kind::Attribute && made.text == "MX" && !subscripted) {
      std::ranges::move(list, std::back_inserter(made.operands));
      return made;
    }
    if (name.is(TokenKind::Class)) run_.diagnostics().report(range, message::indicesNotAllowed, name.text);
    return {.kind = subscripted ? Kind::Element : Kind::Call,
            .range = range,
            .text = name.word,
            .operands = std::move(list)};
  }

  [[nodiscard]] Expression attribute(const Parser::PrimaryContext& context) const {
    return node(Kind::Attribute, {}, run_.token(context.name).word,
                context.through != nullptr ? parameter(*context.through) : entity(run_.token(context.entity)));
  }

  [[nodiscard]] Expression parameter(const Parser::IndirectContext& context) const {
    const Token& token = run_.token(context.parameter);
    // `Q*P1` means `Q*1`.
    if (Expression spelt = word(token); spelt.kind == Kind::Attribute && spelt.text == "P") return spelt;
    return node(Kind::Attribute, run_.rangeOf(context), "P", entity(token));
  }

  /// A name, or an attribute written as one word: `AC1` or `Q3`.
  [[nodiscard]] Expression word(const Token& token) const {
    if (!locals_.contains(token.word)) {
      if (language::findAttribute(token.word) != nullptr && !takesEntity(token.word)) {
        return node(Kind::Attribute, token.range, token.word);
      }
      if (const auto split = splitNumber(token.word); split && takesEntity(split->letters)) {
        return node(Kind::Attribute, token.range, std::string(split->letters), integer(split->number, token.range));
      }
    }
    return node(Kind::Name, token.range, token.word);
  }

  const Locals& locals_;
};

}  // namespace

bool parseOperands(std::vector<Token> tokens, Line& line, Diagnostics& diagnostics) {
  if (tokens.empty()) return true;
  markClasses(tokens, {});
  ParserRun run(tokens, traits, diagnostics);
  return run.parse(&Parser::operands, [&](const auto& context) { Builder(run, {}).operands(context, line); });
}

bool parsePoints(std::vector<Token> tokens, std::vector<Point>& points, Diagnostics& diagnostics) {
  const Locals none;
  markClasses(tokens, none);
  ParserRun run(tokens, traits, diagnostics);
  return run.parse(&Parser::points, [&](const auto& context) { Builder(run, none).points(context, points); });
}

bool parseBody(std::vector<Token> tokens, Procedure& procedure, Diagnostics& diagnostics) {
  const Locals locals = localsOf(tokens, procedure);
  markClasses(tokens, locals);
  ParserRun run(tokens, traits, diagnostics);
  return run.parse(&Parser::procedure, [&](const Parser::ProcedureContext& context) {
    Builder(run, locals).statement(*context.body, procedure.body);
  });
}

}  // namespace qsc::syntax::world
