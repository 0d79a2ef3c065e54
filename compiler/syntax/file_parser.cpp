#include "compiler/syntax/file_parser.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"

namespace qsc::syntax {
namespace {

/// Leaves a tree builder, once the reason has been reported.
struct GiveUp {};

bool hasElseIf(Tokens tokens) {
  const auto isElseIf = [](const Token& a, const Token& b) { return a.is(TokenKind::Else) && b.is(TokenKind::If); };
  return std::ranges::adjacent_find(tokens, isElseIf) != tokens.end();
}

bool endsField(TokenKind kind) {
  using enum TokenKind;
  return kind == Separator || kind == Comment || kind == Text || kind == LineEnd || kind == EndOfText;
}

bool comesBeforeField(const Token& token) {
  return namesOperation(token.kind) || token.is(TokenKind::LineNumber, TokenKind::Mode, TokenKind::Separator);
}

bool isLine(const antlr4::tree::ParseTree& rule) { return rule.parent != nullptr && rule.parent->parent == nullptr; }

}  // namespace

/// All that a parser needs of a token.
class TokenPlace final : public antlr4::Token {
 public:
  TokenPlace(const Tokens& tokens, std::size_t index) : tokens_(tokens), index_(index) {}

  [[nodiscard]] std::size_t getType() const override {
    return index_ < tokens_.size() ? static_cast<std::size_t>(tokens_[index_].kind) : EOF;
  }
  [[nodiscard]] std::size_t getTokenIndex() const override { return index_; }

  [[nodiscard]] std::string getText() const override { return {}; }
  [[nodiscard]] std::size_t getLine() const override { return 0; }
  [[nodiscard]] std::size_t getCharPositionInLine() const override { return 0; }
  [[nodiscard]] std::size_t getChannel() const override { return DEFAULT_CHANNEL; }
  [[nodiscard]] std::size_t getStartIndex() const override { return 0; }
  [[nodiscard]] std::size_t getStopIndex() const override { return 0; }
  [[nodiscard]] antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  [[nodiscard]] antlr4::CharStream* getInputStream() const override { return nullptr; }
  [[nodiscard]] std::string toString() const override { return {}; }

 private:
  const Tokens& tokens_;
  std::size_t index_;
};

/// Shows the parser one line, with the end of the file after it.
class FileParser::Stream final : public antlr4::TokenStream {
 public:
  explicit Stream(const Tokens& tokens) : tokens_(tokens) { restart(); }

  void restart() {
    at_ = 0;
    while (places_.size() <= tokens_.size()) places_.emplace_back(tokens_, places_.size());
  }

  antlr4::Token* LT(ssize_t ahead) override { return get(at_ + ahead - (ahead > 0 ? 1 : 0)); }
  std::size_t LA(ssize_t ahead) override { return LT(ahead)->getType(); }
  [[nodiscard]] antlr4::Token* get(std::size_t index) const override {
    return &places_[std::min(index, tokens_.size())];
  }
  void consume() override { ++at_; }
  std::size_t index() override { return at_; }
  void seek(std::size_t index) override { at_ = index; }
  std::size_t size() override { return tokens_.size(); }
  ssize_t mark() override { return -1; }
  void release(ssize_t /*marker*/) override {}

  [[nodiscard]] antlr4::TokenSource* getTokenSource() const override { return nullptr; }
  [[nodiscard]] std::string getSourceName() const override { return UNKNOWN_SOURCE_NAME; }
  std::string getText() override { return {}; }
  std::string getText(const antlr4::misc::Interval& /*interval*/) override { return {}; }
  std::string getText(antlr4::RuleContext* /*context*/) override { return {}; }
  std::string getText(antlr4::Token* /*start*/, antlr4::Token* /*stop*/) override { return {}; }

 private:
  const Tokens& tokens_;
  mutable std::deque<TokenPlace> places_;
  std::size_t at_ = 0;
};

FileParser::FileParser(LineReader& reader, const GrammarTraits& traits, Diagnostics& diagnostics)
    : reader_(reader), traits_(traits), diagnostics_(diagnostics), stream_(std::make_unique<Stream>(tokens_)) {}

FileParser::~FileParser() { rootKeeper_.reset(); }

antlr4::TokenStream& FileParser::stream() const { return *stream_; }

// The rule `file` calls this each time that it is about to look for another line.
void FileParser::sync(antlr4::Parser* parser) {
  if (parser->getContext()->parent != nullptr) return;
  if (std::exchange(started_, true)) {
    reader_.take(givenUp_ ? nullptr : line_);
    parser->getTreeTracker().reset();
  } else {
    std::swap(rootKeeper_, parser->getTreeTracker());
  }
  startLine(*parser);
}

void FileParser::startLine(antlr4::Parser& parser) {
  const antlr4::atn::ATN& network = parser.getATN();
  const antlr4::misc::IntervalSet& starters = network.nextTokens(network.states[parser.getState()]);
  while (true) {
    tokens_ = reader_.next();
    stream_->restart();
    errorsBefore_ = diagnostics_.errorCount();
    unwinding_ = givenUp_ = false;
    fieldEnd_ = 0;
    if (tokens_.empty()) return;
    if (!starters.contains(stream_->LA(1))) {
      reject(0, starters, GrammarTraits::noRule);
    } else if (bracketsAreShallow()) {
      return;
    }
    reader_.take(nullptr);
  }
}

bool FileParser::bracketsAreShallow() const {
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

void FileParser::enter(antlr4::Parser& parser, const antlr4::ParserRuleContext& rule, std::size_t recursion) {
  if (isLine(rule)) line_ = &rule;
  if (rule.getRuleIndex() == traits_.plusStatement) limitNesting(parser, rule);
  if (rule.getRuleIndex() == traits_.expression && recursion > deepestExpression) {
    diagnostics_.report(tokenAt(tokens_, stream_->index()).range, message::expressionTooDeep, deepestExpression);
    giveLineUp(parser);
  }
}

void FileParser::limitNesting(antlr4::Parser& parser, const antlr4::ParserRuleContext& statement) {
  std::size_t depth = 0;
  for (const antlr4::tree::ParseTree* outer = statement.parent; !isLine(*outer->parent); outer = outer->parent) ++depth;
  if (depth <= deepestNesting) return;
  Diagnostic& error = diagnostics_.report(tokenAt(tokens_, stream_->index()).range, message::nestedTooDeeply,
                                          "statements", deepestNesting);
  if (hasElseIf(tokens_.first(stream_->index()))) error.add(message::elseIfNests, "ELSE IF");
  giveLineUp(parser);
}

void FileParser::giveLineUp(antlr4::Parser& parser) {
  unwinding_ = givenUp_ = true;
  throw antlr4::InputMismatchException(&parser);
}

antlr4::Token* FileParser::recoverInline(antlr4::Parser* parser) { throw antlr4::InputMismatchException(parser); }

void FileParser::reportError(antlr4::Parser* parser, const antlr4::RecognitionException& error) {
  if (std::exchange(unwinding_, true)) return;
  const antlr4::ParserRuleContext& rule = *parser->getContext();
  const std::size_t index = error.getOffendingToken()->getTokenIndex();
  const bool mayBeAnEcho =
      isLine(rule) || rule.getRuleIndex() == traits_.procedure ||
      tokenAt(tokens_, index).is(TokenKind::Else, TokenKind::End, TokenKind::Comment, TokenKind::LineEnd);
  if (diagnostics_.errorCount() > errorsBefore_ && mayBeAnEcho) return;
  reject(index, error.getExpectedTokens(), rule.getRuleIndex());
  givenUp_ = diagnostics_.errorCount() >= mostErrors;
}

void FileParser::reject(std::size_t index, const antlr4::misc::IntervalSet& expected, std::size_t rule) {
  index = std::min(index, tokens_.size() - 1);
  // A procedure is all one field, and may have thousands of mistakes.
  if (fieldEnd_ == 0 || index > fieldEnd_) {
    fieldBegin_ = fieldEnd_ = index;
    while (fieldBegin_ > 0 && !comesBeforeField(tokens_[fieldBegin_ - 1])) --fieldBegin_;
    while (!endsField(tokens_[fieldEnd_].kind)) ++fieldEnd_;
  }

  Mismatch mismatch{
      .tokens = tokens_.subspan(fieldBegin_, fieldEnd_ - fieldBegin_), .index = index - fieldBegin_, .rule = rule};
  for (const ssize_t type : expected.toList()) {
    const TokenKind kind =
        type < 0 || endsField(static_cast<TokenKind>(type)) ? TokenKind::EndOfText : static_cast<TokenKind>(type);
    // Only DoCommand has holes, and it has one message for any mistake near them.
    if (kind != TokenKind::Hole && !mismatch.expects(kind)) mismatch.expected.push_back(kind);
  }
  reader_.reject(mismatch);
}

void FileParser::recover(antlr4::Parser* parser, std::exception_ptr error) {
  if (isLine(*parser->getContext())) {
    givenUp_ = true;
    return;
  }
  if (givenUp_ || std::ranges::count(traits_.parts, parser->getContext()->getRuleIndex()) == 0)
    std::rethrow_exception(error);
  unwinding_ = false;

  const auto next = [&]() -> const Token& { return tokenAt(tokens_, stream_->index()); };
  while (!endsField(next().kind) && !next().is(TokenKind::Semicolon, TokenKind::Begin, TokenKind::End))
    stream_->consume();
  if (!next().is(TokenKind::Semicolon, TokenKind::Separator)) return;
  stream_->consume();
  if (next().is(TokenKind::Else)) stream_->consume();
}

bool LineTokens::build(const std::function<void()>& work) const {
  const std::size_t errorsBefore = diagnostics_.errorCount();
  try {
    work();
  } catch (const GiveUp&) {
    return false;
  }
  return diagnostics_.errorCount() == errorsBefore;
}

void LineTokens::limitDepth(std::size_t depth, Range range) const {
  if (depth <= deepestExpression) return;
  diagnostics_.report(range, message::expressionTooDeep, deepestExpression);
  throw GiveUp{};
}

}  // namespace qsc::syntax
