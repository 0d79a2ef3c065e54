#include "compiler/syntax/parser_run.h"

#include <utility>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "compiler/syntax/mistakes.h"

namespace qsc::syntax {
namespace {

/// Leaves a parser or a tree builder, once the reason has been reported.
struct GiveUp {};

std::vector<std::unique_ptr<antlr4::Token>> antlrTokens(Tokens tokens) {
  std::vector<std::unique_ptr<antlr4::Token>> converted;
  converted.reserve(tokens.size() + 1);
  for (const Token& token : tokens) {
    converted.push_back(std::make_unique<antlr4::CommonToken>(static_cast<std::size_t>(token.kind)));
  }
  converted.push_back(std::make_unique<antlr4::CommonToken>(std::size_t{antlr4::Token::EOF}));
  return converted;
}

bool hasElseIf(Tokens tokens) {
  const auto isElseIf = [](const Token& a, const Token& b) { return a.is(TokenKind::Else) && b.is(TokenKind::If); };
  return std::ranges::adjacent_find(tokens, isElseIf) != tokens.end();
}

}  // namespace

/// Reports the first mistake in each statement, and never guesses at a repair.
class ParserRun::Recovery final : public antlr4::DefaultErrorStrategy {
 public:
  explicit Recovery(const ParserRun& run) : run_(run) {}

  void sync(antlr4::Parser* /*parser*/) override {}
  antlr4::Token* recoverInline(antlr4::Parser* parser) override { throw antlr4::InputMismatchException(parser); }

  void reportError(antlr4::Parser* parser, const antlr4::RecognitionException& error) override {
    if (std::exchange(unwinding_, true)) return;
    const bool mayBeAnEcho =
        parser->getContext()->parent == nullptr ||
        run_.token(error.getOffendingToken()).is(TokenKind::Else, TokenKind::End, TokenKind::EndOfText);
    if (run_.failed() && mayBeAnEcho) return;

    Mismatch mismatch{run_.tokens_, error.getOffendingToken()->getTokenIndex(), {}, run_.traits_.dialect};
    for (const ssize_t type : error.getExpectedTokens().toList()) {
      mismatch.expected.push_back(type < 0 ? TokenKind::EndOfText : static_cast<TokenKind>(type));
    }
    antlr4::tree::ParseTree* root = parser->getContext();
    while (root->parent != nullptr) root = root->parent;
    mismatch.inPoints = static_cast<antlr4::RuleContext*>(root)->getRuleIndex() == run_.traits_.pointsRule;
    explain(std::move(mismatch), run_.diagnostics_);
    if (run_.traits_.statementRule == GrammarTraits::noRule || run_.diagnostics_.errorCount() >= mostErrors)
      throw GiveUp{};
  }

  void recover(antlr4::Parser* parser, std::exception_ptr error) override {
    if (parser->getContext()->parent == nullptr) throw GiveUp{};
    if (parser->getContext()->getRuleIndex() != run_.traits_.statementRule) std::rethrow_exception(error);
    unwinding_ = false;

    const auto next = [&]() -> const Token& { return run_.token(parser->getCurrentToken()); };
    while (!next().is(TokenKind::Semicolon, TokenKind::Begin, TokenKind::End, TokenKind::EndOfText)) parser->consume();
    if (!next().is(TokenKind::Semicolon)) return;
    parser->consume();
    if (next().is(TokenKind::Else)) parser->consume();
  }

 private:
  const ParserRun& run_;
  bool unwinding_ = false;
};

/// Stops the parser before it recurses past a limit.
class ParserRun::DepthGauge final : public antlr4::tree::ParseTreeListener {
 public:
  explicit DepthGauge(const ParserRun& run) : run_(run) {}

  void enterEveryRule(antlr4::ParserRuleContext* context) override {
    const std::size_t rule = context->getRuleIndex();
    if (rule == run_.traits_.expressionRule) run_.limitDepth(++expressions_, run_.token(context->start).range);
    if (rule == run_.traits_.statementRule && statements_++ > deepestNesting) {
      Diagnostic& error = run_.diagnostics_.report(run_.token(context->start).range, message::nestedTooDeeply,
                                                   "statements", deepestNesting);
      if (hasElseIf(run_.tokens_.first(context->start->getTokenIndex()))) error.add(message::elseIfNests, "ELSE IF");
      throw GiveUp{};
    }
  }
  void exitEveryRule(antlr4::ParserRuleContext* context) override {
    if (context->getRuleIndex() == run_.traits_.expressionRule) --expressions_;
    if (context->getRuleIndex() == run_.traits_.statementRule) --statements_;
  }
  void visitTerminal(antlr4::tree::TerminalNode* /*node*/) override {}
  void visitErrorNode(antlr4::tree::ErrorNode* /*node*/) override {}

 private:
  const ParserRun& run_;
  std::size_t expressions_ = 0;
  std::size_t statements_ = 0;
};

ParserRun::ParserRun(Tokens tokens, const GrammarTraits& traits, Diagnostics& diagnostics)
    : tokens_(tokens),
      traits_(traits),
      diagnostics_(diagnostics),
      errorsBefore_(diagnostics.errorCount()),
      source_(antlrTokens(tokens)),
      stream_(&source_) {}

const Token& ParserRun::token(const antlr4::Token* token) const { return tokenAt(tokens_, token->getTokenIndex()); }

Range ParserRun::rangeOf(const antlr4::ParserRuleContext& context) const {
  return join(token(context.start).range, token(context.stop).range);
}

void ParserRun::limitDepth(std::size_t depth, Range range) const {
  if (depth <= deepestExpression) return;
  diagnostics_.report(range, message::expressionTooDeep, deepestExpression);
  throw GiveUp{};
}

bool ParserRun::guard(antlr4::Parser& parser, const std::function<void()>& work) {
  if (!bracketsAreShallow()) return false;
  DepthGauge gauge(*this);
  parser.removeErrorListeners();
  parser.setErrorHandler(std::make_shared<Recovery>(*this));
  parser.addParseListener(&gauge);
  parser.getInterpreter<antlr4::atn::ParserATNSimulator>()->setPredictionMode(antlr4::atn::PredictionMode::SLL);
  try {
    work();
  } catch (const GiveUp&) {
    return false;
  }
  return !failed();
}

bool ParserRun::bracketsAreShallow() const {
  std::size_t depth = 0;
  for (const Token& token : tokens_) {
    if (token.is(TokenKind::Semicolon)) depth = 0;
    if (token.closes() && depth > 0) --depth;
    if (token.opens() && ++depth > deepestNesting) {
      diagnostics_.report(token.range, message::nestedTooDeeply, "parentheses", deepestNesting);
      return false;
    }
  }
  return true;
}

}  // namespace qsc::syntax
