#include "compiler/syntax/h_tokens.h"

#include <utility>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/nodes.h"

namespace qsc::syntax::h {
namespace {

using Kind = TokenKind;

bool namesParameterType(const Token& token) {
  return token.is(Kind::Name) && typeNamed(token.word, "P") != ValueType::Unstated;
}

/// What `token` is after the tokens `before` it, whose kinds are settled.
Kind kindInContext(Tokens before, const Token& token, const Token& next, const Constants& constants) {
  const Token& previous = tokenAt(before, before.size() - 1);
  if (previous.is(Kind::Class, Kind::Dollar, Kind::Ampersand)) return token.kind;
  if (previous.endsValue()) {
    if (namesParameterType(token) && previous.is(Kind::Integer, Kind::RightParen)) return Kind::TypeSuffix;
    if (token.word == "AND") return Kind::And;
    return token.word == "OR" ? Kind::Or : token.kind;
  }

  const bool quoted = token.text.size() > 2 && token.isOperator();
  if (quoted && !token.is(Kind::Not)) return Kind::Quoted;
  if (token.is(Kind::Star) && !next.is(Kind::Integer, Kind::Name, Kind::Dollar)) return Kind::ThisBlock;
  if (token.word == "NOT" && next.is(Kind::LeftParen, Kind::Ampersand)) return Kind::Not;
  const bool isEntity = previous.is(Kind::Star) && tokenAt(before, before.size() - 2).is(Kind::Class);
  const bool startsAttribute = next.is(Kind::Dollar) || (next.is(Kind::Star) && !constants.contains(token.word));
  return startsAttribute && !isEntity && findClass(token.word) ? Kind::Class : token.kind;
}

/// For each opening parenthesis, the index of the one that closes it, or the end.
std::vector<std::size_t> closings(Tokens tokens) {
  std::vector<std::size_t> closing(tokens.size(), tokens.size());
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].is(Kind::LeftParen)) open.push_back(index);
    if (tokens[index].is(Kind::RightParen) && !open.empty()) {
      closing[open.back()] = index;
      open.pop_back();
    }
  }
  return closing;
}

bool compares(const Token& token) { return token.kind >= Kind::Less && token.kind <= Kind::NotEqual; }

bool isEqualsSign(const Token& token) { return token.text == "="; }

}  // namespace

std::optional<std::vector<Token>> tokensOf(const Card& field, const Constants& constants, Diagnostics& diagnostics) {
  std::vector<Token> tokens;
  if (field.text().empty()) return tokens;
  Scanner scanner(field.passage());
  const auto scan = [&] {
    Token token = scanner.next();
    if (token.is(Kind::CommentStart)) scanner.splitCommentStart(token);
    return token;
  };
  for (Token token = scan(); !token.is(Kind::EndOfText);) {
    Token next = scan();
    if (token.is(Kind::Dollar) && namesParameterType(next) && tokenAt(tokens, tokens.size() - 1).is(Kind::Name)) {
      token = std::exchange(next, scan());
      token.kind = Kind::TypeSuffix;
    }
    token.kind = kindInContext(tokens, token, next, constants);
    while (token.is(Kind::Quoted) && !next.afterBlank && next.text.size() > 1 && next.text.starts_with('\'')) {
      token.text = {token.text.data(), token.text.size() + next.text.size()};
      token.range = join(token.range, next.range);
      next = scan();
    }
    tokens.push_back(std::exchange(token, std::move(next)));
    if (tokens.size() > mostTokens) {
      diagnostics.report(tokens[0].range, message::statementTooLong, mostTokens);
      return std::nullopt;
    }
  }
  return tokens;
}

void markLogicalSigns(std::vector<Token>& tokens) {
  const std::vector<std::size_t> closing = closings(tokens);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    Token& token = tokens[index];
    const Token& previous = tokenAt(tokens, index - 1);
    if (token.is(Kind::LeftParen)) {
      if (previous.isAtom() || compares(previous) || compares(tokenAt(tokens, closing[index] + 1)))
        index = closing[index];
    } else if (token.is(Kind::Star, Kind::Plus) && previous.endsValue() && !previous.is(Kind::Class)) {
      token.kind = token.is(Kind::Star) ? Kind::And : Kind::Or;
    }
  }
}

void markAssignment(std::vector<Token>& tokens) {
  int depth = 0;
  for (Token& token : tokens) {
    depth += static_cast<int>(token.opens()) - static_cast<int>(token.closes());
    if (depth == 0 && isEqualsSign(token)) {
      token.kind = Kind::Gets;
      return;
    }
  }
}

void markLists(std::vector<Token>& tokens) {
  std::vector<std::size_t> open;
  const auto markInnermost = [&] {
    if (!open.empty() && !tokenAt(tokens, open.back() - 1).isAtom()) tokens[open.back()].kind = Kind::LeftBracket;
  };
  const auto inList = [&] { return !open.empty() && tokens[open.back()].is(Kind::LeftBracket); };
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    Token& token = tokens[index];
    if (token.is(Kind::LeftParen)) {
      open.push_back(index);
    } else if (token.is(Kind::Comma)) {
      markInnermost();
    } else if (isEqualsSign(token) && inList()) {
      token.kind = Kind::Gets;
    } else if (token.is(Kind::RightParen) && !open.empty()) {
      if (inList()) token.kind = Kind::RightBracket;
      open.pop_back();
      if (token.is(Kind::RightBracket)) markInnermost();
    }
  }
}

std::vector<Tokens> splitSettings(Tokens tokens) {
  const auto startsEntity = [](const Token& token) {
    const auto split = splitNumber(token.word);
    const auto found = findClass(split ? split->letters : token.word);
    return found && language::hasWord("S X MX LS", found->world);
  };
  std::vector<Tokens> settings;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    depth += static_cast<int>(tokens[index].opens()) - static_cast<int>(tokens[index].closes());
    if (depth == 0 && tokens[index].is(Kind::Slash) && startsEntity(tokenAt(tokens, index + 1))) {
      settings.push_back(tokens.subspan(begin, index - begin));
      begin = index + 1;
    }
  }
  settings.push_back(tokens.subspan(begin));
  return settings;
}

}  // namespace qsc::syntax::h
