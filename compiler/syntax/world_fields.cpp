#include "compiler/syntax/world_fields.h"

#include <algorithm>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/mistakes.h"
#include "compiler/syntax/nodes.h"
#include "support/suggest.h"

namespace qsc::syntax::world {
namespace {

using language::Category;
using language::Verb;
using language::VerbSpec;

const VerbSpec* verbAt(Tokens tokens, std::size_t index) {
  const Token& token = tokenAt(tokens, index);
  return token.is(TokenKind::Name) && !tokenAt(tokens, index + 1).is(TokenKind::Dollar) ? language::findVerb(token.word)
                                                                                        : nullptr;
}

const VerbSpec* verbNear(const Token& token) {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const VerbSpec& spec : language::verbs()) all.emplace_back(spec.name);
    return all;
  }();
  const auto name = token.is(TokenKind::Name) ? closestTo(token.word, names) : std::nullopt;
  return name ? language::findVerb(*name) : nullptr;
}

/// Words side by side, as no operand has them.
bool isProse(Tokens tokens) {
  return std::ranges::any_of(tokens, [](const Token& token) { return token.is(TokenKind::Unknown); }) ||
         std::ranges::adjacent_find(tokens, [](const Token& left, const Token& right) {
           return left.endsValue() && right.isAtom();
         }) != tokens.end();
}

/// Whether `rest` can follow the verb in a statement that has all that the verb requires first.
bool canFollow(const VerbSpec& spec, Tokens rest) {
  const Token& next = tokenAt(rest, 0);
  const bool needsFirst = spec.modeRequired || (!spec.operands.empty() && spec.operands.front().required);
  if (rest.empty()) return !needsFirst;
  if (next.is(TokenKind::Comma)) return !needsFirst && spec.operands.size() > 1;
  return !next.isOperator() ||
         (next.afterBlank && next.is(TokenKind::Minus, TokenKind::Star) && !tokenAt(rest, 1).afterBlank);
}

class HeadReader {
 public:
  HeadReader(Tokens tokens, Line& line, Diagnostics& diagnostics)
      : tokens_(tokens), line_(line), diagnostics_(diagnostics) {}

  Tokens read() {
    line_.verb = Verb::Buffer;
    line_.verbRange = tokens_[0].range;
    const std::size_t errorsBefore = diagnostics_.errorCount();
    const Tokens rest = readFields();
    line_.broken = diagnostics_.errorCount() > errorsBefore;
    return rest;
  }

 private:
  Tokens readFields() {
    const Token& first = tokens_[0];
    const VerbSpec* firstVerb = verbAt(tokens_, 0);
    const VerbSpec* secondVerb = verbAt(tokens_, 1);
    if (first.is(TokenKind::Name) && tokenAt(tokens_, 1).is(TokenKind::Colon)) {
      setHead(2, verbAt(tokens_, 2));
      diagnostics_.report(tokens_[1].range, message::colonAfterLabel);
    } else if (firstVerb != nullptr && (secondVerb == nullptr || !labelsSecond(*firstVerb, *secondVerb))) {
      setHead(0, firstVerb);
      return readMode(*firstVerb, tokens_.subspan(1));
    } else if (firstVerb != nullptr && !firstVerb->extension) {
      setHead(1, secondVerb);
      diagnostics_.report(first.range, message::verbAsLabel, first.text);
    } else if (secondVerb != nullptr && first.is(TokenKind::Name) &&
               (firstVerb != nullptr || canFollow(*secondVerb, tokens_.subspan(2)) || verbNear(first) == nullptr)) {
      setHead(1, secondVerb);
      return readMode(*secondVerb, tokens_.subspan(2));
    } else {
      reportNoVerb();
    }
    return {};
  }

  /// Both words are verbs: is the first a label, or the second an operand?
  [[nodiscard]] bool labelsSecond(const VerbSpec& first, const VerbSpec& second) const {
    const Tokens rest = tokens_.subspan(2);
    const bool hasOperands = !rest.empty() && rest[0].afterBlank && canFollow(second, rest);
    if (first.extension) {
      if (categoryOf(first.verb) == Category::Definition) return true;
      return categoryOf(second.verb) == Category::Command ? hasOperands : canFollow(second, rest);
    }
    if (categoryOf(first.verb) == Category::Definition) return hasOperands;
    if (second.verb == Verb::Terminate) return true;
    return hasOperands && (!isProse(rest) || language::hasWord(second.modes, rest[0].word));
  }

  void setHead(std::size_t verbIndex, const VerbSpec* spec) {
    if (verbIndex > 0) line_.label = nameOf(tokens_[0]);
    if (spec == nullptr) return;
    line_.verb = spec->verb;
    line_.verbRange = tokens_[verbIndex].range;
  }

  Tokens readMode(const VerbSpec& spec, Tokens rest) {
    const Token& word = tokenAt(rest, 0);
    const Token& next = tokenAt(rest, 1);
    const bool isMode =
        word.is(TokenKind::Name) && language::hasWord(spec.modes, word.word) && !next.is(TokenKind::Dollar);
    if (isMode && (spec.modeRequired || (next.afterBlank && !next.is(TokenKind::Comma)))) {
      line_.mode = nameOf(word);
      return rest.subspan(next.is(TokenKind::Comma) ? 2 : 1);
    }
    if (spec.modeRequired) {
      diagnostics_.report(rest.empty() ? line_.verbRange : word.range, message::modeExpected, spec.name)
          .add(message::modeChoices, spec.modes);
    }
    return rest;
  }

  void reportNoVerb() {
    for (const Token& token : tokens_.first(std::min<std::size_t>(tokens_.size(), 3))) {
      if (reportUndecoded(token.text, token.range, diagnostics_)) return;
    }
    const Token& first = tokens_[0];
    if (!first.is(TokenKind::Name)) {
      diagnostics_.report(first.range, message::badLineStart, first.text).add(message::startComment, ";");
      return;
    }
    if (first.word == "END") {
      diagnostics_.report(first.range, message::strayEnd).add(message::removeEnd);
      return;
    }

    const std::size_t index = misspeltWord();
    const Token& word = tokens_[index];
    const VerbSpec* meant = h::findOperation(word.word) == nullptr ? verbNear(word) : nullptr;
    const bool foreign = meant == nullptr && h::isOperation(word.word);
    setHead(index, meant);
    if (meant == nullptr && !foreign && tokens_.size() == 1) {
      line_.label = nameOf(first);
      diagnostics_.report(first.range, message::labelAlone, first.text).add(message::joinLabel);
      return;
    }
    Diagnostic& error = diagnostics_.report(word.range, message::unknownVerb, word.text);
    if (meant != nullptr) {
      error.add(message::similarVerb, meant->name);
    } else if (foreign) {
      error.add(message::tryDialectH);
    } else if (isProse(tokens_.subspan(std::min<std::size_t>(tokens_.size(), 2)))) {
      error.add(message::startComment, ";");
    }
  }

  /// Which of the first two words was meant as the verb.
  [[nodiscard]] std::size_t misspeltWord() const {
    const Token& second = tokenAt(tokens_, 1);
    const Token& third = tokenAt(tokens_, 2);
    if (!second.is(TokenKind::Name) || third.is(TokenKind::Dollar) || h::findOperation(tokens_[0].word) != nullptr)
      return 0;
    const VerbSpec* firstMeant = verbNear(tokens_[0]);
    const bool secondIsNear = verbNear(second) != nullptr || h::findOperation(second.word) != nullptr;
    if (firstMeant == nullptr) return secondIsNear || third.afterBlank ? 1 : 0;
    return secondIsNear && third.afterBlank && !language::hasWord(firstMeant->modes, second.word) ? 1 : 0;
  }

  Tokens tokens_;
  Line& line_;
  Diagnostics& diagnostics_;
};

/// The index of the first token for which `ends(previous, token, next)` holds outside brackets and after a blank.
template <class Predicate>
std::size_t fieldEnd(Tokens tokens, const Predicate& ends) {
  int depth = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    if (index > 0 && depth <= 0 && token.afterBlank && tokens[index - 1].endsValue() &&
        ends(tokens[index - 1], token, tokenAt(tokens, index + 1))) {
      return index;
    }
    depth += static_cast<int>(token.opens()) - static_cast<int>(token.closes());
  }
  return tokens.size();
}

std::size_t plainFieldEnd(Tokens tokens) {
  return fieldEnd(tokens, [](const Token& /*previous*/, const Token& token, const Token& next) {
    return !token.is(TokenKind::Comma) && !(token.is(TokenKind::Plus, TokenKind::Minus) && next.is(TokenKind::Comma));
  });
}

std::size_t expressionEnd(Tokens tokens) {
  return fieldEnd(tokens, [](const Token& previous, const Token& token, const Token& /*next*/) {
    return !token.isOperator() && !token.is(TokenKind::Comma) && !token.closes() &&
           !(token.opens() && previous.is(TokenKind::Name));
  });
}

bool takesBareExpression(Verb verb) {
  using enum Verb;
  return verb == Variable || verb == Fvariable || verb == Bvariable || verb == Equ || verb == Show ||
         verb == Integrate || verb == Storage || verb == When;
}

/// Reads `TEST E P1 5` and `TRANSFER .2 Good Bad`, which would otherwise lack operands. Empty for anything else.
std::vector<Token> withCommasForBlanks(Tokens tokens, const VerbSpec& spec) {
  const bool transfer = spec.verb == Verb::Transfer;
  const std::size_t needed = transfer ? 2 : std::ranges::count(spec.operands, true, &language::OperandSpec::required);
  if (needed < 2 || std::ranges::count(tokens, TokenKind::Comma, &Token::kind) > 0) return {};
  if (transfer && !tokens[0].isNumber() && !language::hasWord(spec.operands[0].words, tokens[0].word)) return {};

  std::vector<Token> joined;
  std::size_t count = 0;
  for (; !tokens.empty(); ++count) {
    if (count > 0) joined.push_back({TokenKind::Comma, false, tokens[0].range, ","});
    const std::size_t end = plainFieldEnd(tokens);
    std::ranges::copy(tokens.first(end), std::back_inserter(joined));
    tokens = tokens.subspan(end);
  }
  if (count < needed || count > spec.operands.size()) joined.clear();
  return joined;
}

bool looksLikeOperands(Tokens rest) {
  const auto isValue = [](const Token& token) { return token.isNumber() || token.is(TokenKind::Dollar); };
  const bool continues = rest[0].isOperator() && std::ranges::any_of(rest, &Token::isAtom);
  return !isProse(rest) && (continues || std::ranges::any_of(rest, isValue));
}

}  // namespace

Tokens readHead(Tokens tokens, Line& line, Diagnostics& diagnostics) {
  return HeadReader(tokens, line, diagnostics).read();
}

std::vector<Token> operandField(Tokens tokens, Verb verb, Diagnostics& diagnostics) {
  const VerbSpec& spec = specOf(verb);
  if (spec.operands.empty() && isProse(tokens)) return {};
  const std::size_t end = takesBareExpression(verb) ? expressionEnd(tokens) : plainFieldEnd(tokens);
  const Tokens field = tokens.first(end);
  const Tokens rest = tokens.subspan(end);
  if (!rest.empty()) {
    if (std::vector<Token> joined = withCommasForBlanks(tokens, spec); !joined.empty()) {
      diagnostics.report(rest[0].range, message::blanksForCommas);
      return joined;
    }
    if (looksLikeOperands(rest)) {
      diagnostics.report(join(rest.front().range, rest.back().range), message::operandsAsComment)
          .add(message::joinOperands);
    }
  }
  return {field.begin(), field.end()};
}

bool isEnd(Tokens tokens) {
  const auto canBeVerb = [&](std::size_t index) {
    return verbAt(tokens, index) != nullptr || verbNear(tokenAt(tokens, index)) != nullptr;
  };
  if (tokens[0].word == "END") return tokens.size() == 1 || (tokens[1].is(TokenKind::Name) && !canBeVerb(1));
  return tokens.size() == 2 && tokens[0].is(TokenKind::Name) && tokens[1].word == "END" && !canBeVerb(0);
}

bool looksLikePoints(Tokens tokens) {
  if (tokens[0].is(TokenKind::Name))
    return tokenAt(tokens, 1).is(TokenKind::Comma, TokenKind::Dollar) && verbAt(tokens, 0) == nullptr;
  const Token& start =
      tokens[0].is(TokenKind::Minus, TokenKind::Plus, TokenKind::Slash) ? tokenAt(tokens, 1) : tokens[0];
  return start.isNumber() || (start.is(TokenKind::LeftParen) && !isProse(tokens));
}

std::vector<Token> pointsField(Tokens tokens) {
  const Tokens field =
      tokens.first(fieldEnd(tokens, [](const Token& /*previous*/, const Token& token, const Token& /*next*/) {
        return token.is(TokenKind::Name, TokenKind::Unknown);
      }));
  return {field.begin(), field.end()};
}

}  // namespace qsc::syntax::world
