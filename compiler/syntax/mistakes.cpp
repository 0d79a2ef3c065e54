#include "compiler/syntax/mistakes.h"

#include <algorithm>
#include <array>

#include "compiler/diagnostics/source_messages.h"
#include "compiler/diagnostics/syntax_messages.h"
#include "support/unicode.h"

namespace qsc::syntax {
namespace {

class Explainer {
 public:
  Explainer(const Mismatch& mismatch, Dialect dialect, bool inPoints, Diagnostics& diagnostics)
      : mismatch_(mismatch),
        dialect_(dialect),
        inPoints_(inPoints),
        diagnostics_(diagnostics),
        found_(tokenAt(mismatch.tokens, mismatch.index)),
        previous_(tokenAt(mismatch.tokens, mismatch.index - 1)) {}

  void explain() {
    if (reportUndecoded(found_.text, found_.range, diagnostics_)) return;
    Diagnostic& reported = report();
    if (reported.hint.empty()) addHint(reported);
  }

 private:
  Diagnostic& report() {
    if (found_.is(TokenKind::UnclosedString) || (found_.is(TokenKind::Unknown) && isQuote(firstCharacter()))) {
      return diagnostics_.report(found_.range, message::unclosedString);
    }
    if (found_.is(TokenKind::Unknown)) {
      return diagnostics_.report(found_.range, message::strayCharacter, found_.text, firstCharacter());
    }
    if (found_.is(TokenKind::Dollar) && previous_.is(TokenKind::Name) && !found_.afterBlank) {
      return diagnostics_.report(previous_.range, message::unknownAttributeClass, previous_.text);
    }
    const Token* open = innermostOpen();
    const bool stops = found_.is(TokenKind::EndOfText, TokenKind::Semicolon, TokenKind::Then, TokenKind::Do);
    if (stops && open != nullptr && !previous_.isOperator()) {
      return diagnostics_.report(open->range, message::unclosedBracket, open->text);
    }
    if (found_.closes() && open == nullptr) {
      return diagnostics_.report(found_.range, message::unopenedBracket, found_.text);
    }
    if (const Text missing = whatIsMissing(); !missing.empty() && mismatch_.index > 0) {
      return diagnostics_.report(previous_.range, message::expectedAfter, missing, previous_.text);
    }
    if (found_.is(TokenKind::EndOfText)) return diagnostics_.report(previous_.range, message::unfinishedStatement);
    return diagnostics_.report(found_.range, message::unexpectedText, found_.text);
  }

  [[nodiscard]] Text whatIsMissing() const {
    if (isForeign()) return {};
    if (expects(TokenKind::Real) && !expects(TokenKind::Begin) && !expects(TokenKind::EndOfText)) return "a value";
    if (previous_.isOperator() && !found_.isAtom()) return "a value";
    if (mismatch_.expected.size() > 2) return {};
    if (expects(TokenKind::Name)) return "a name";
    if (mismatch_.expected.size() > 1) return {};
    constexpr std::array<std::pair<TokenKind, Text>, 6> spellings{{{TokenKind::Then, "THEN"},
                                                                   {TokenKind::Do, "DO"},
                                                                   {TokenKind::Semicolon, "`;`"},
                                                                   {TokenKind::Comma, "a comma"},
                                                                   {TokenKind::Equal, "`=`"},
                                                                   {TokenKind::LeftParen, "`(`"}}};
    const auto* found = std::ranges::find_if(spellings, [&](const auto& each) { return expects(each.first); });
    return found == spellings.end() ? Text() : found->second;
  }

  void addHint(Diagnostic& reported) const {
    const bool world = dialect_ == Dialect::World;
    if (isForeign()) {
      reported.add(!world ? message::tryDialectWorld
                          : (found_.is(TokenKind::Quoted) ? message::useDoubleQuotes : message::tryDialectH));
    } else if (inPoints_) {
      reported.add(message::pointsForm);
    } else if (previous_.isNumber() && found_.is(TokenKind::Name) && !found_.afterBlank) {
      reported.add(message::nameStartsWithLetter);
    } else if (expects(TokenKind::Semicolon) && found_.is(TokenKind::Name) &&
               tokenAt(mismatch_.tokens, mismatch_.index - 2).is(TokenKind::Semicolon, TokenKind::Begin)) {
      reported.add(message::plusComment);
    } else if (reported.id == message::unexpectedText.id && previous_.endsValue() && found_.isAtom()) {
      reported.add(message::separateValues);
    }
  }

  /// Whether what was found belongs to the other dialect.
  [[nodiscard]] bool isForeign() const {
    if (dialect_ != Dialect::World) return found_.is(TokenKind::Hash, TokenKind::Backslash, TokenKind::LeftBracket);
    return found_.is(TokenKind::Quoted) || (found_.is(TokenKind::Ampersand) && !previous_.isOperator() &&
                                            tokenAt(mismatch_.tokens, mismatch_.index + 1).is(TokenKind::Name));
  }

  [[nodiscard]] const Token* innermostOpen() const {
    std::size_t closed = 0;
    for (std::size_t index = std::min(mismatch_.index, mismatch_.tokens.size()); index-- > 0;) {
      const Token& token = mismatch_.tokens[index];
      if (token.is(TokenKind::Semicolon)) break;
      if (token.closes()) ++closed;
      if (token.opens() && closed-- == 0) return &token;
    }
    return nullptr;
  }

  [[nodiscard]] bool expects(TokenKind kind) const { return mismatch_.expects(kind); }

  [[nodiscard]] char32_t firstCharacter() const {
    std::size_t at = 0;
    return unicode::next(found_.text, at);
  }

  static bool isQuote(char32_t character) {
    return character == '\'' || (character >= U'\u2018' && character <= U'\u201E');
  }

  const Mismatch& mismatch_;
  Dialect dialect_;
  bool inPoints_;
  Diagnostics& diagnostics_;
  const Token& found_;
  const Token& previous_;
};

}  // namespace

void explain(Mismatch mismatch, Dialect dialect, bool inPoints, Diagnostics& diagnostics) {
  // A parser that sees no value after an operator stops before the operator, but the mistake comes after it.
  const Token& next = tokenAt(mismatch.tokens, mismatch.index + 1);
  const bool valueFollows = next.isAtom() || next.is(TokenKind::LeftParen, TokenKind::Minus, TokenKind::Plus);
  if (tokenAt(mismatch.tokens, mismatch.index).isOperator() && !valueFollows &&
      tokenAt(mismatch.tokens, mismatch.index - 1).endsValue()) {
    ++mismatch.index;
    mismatch.expected = {TokenKind::Real};
  }
  Explainer(mismatch, dialect, inPoints, diagnostics).explain();
}

bool reportUndecoded(std::string_view text, Range range, Diagnostics& diagnostics) {
  if (text.find(unicode::replacementText) == std::string_view::npos) return false;
  diagnostics.report(range, message::undecodedBytes).add(message::passEncoding);
  return true;
}

}  // namespace qsc::syntax
