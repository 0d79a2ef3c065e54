#include "compiler/syntax/h_tokens.h"

#include <utility>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/nodes.h"

namespace qsc::syntax::h {
namespace {

bool namesParameterType(const Token& token) {
  return token.is(TokenKind::Name) && typeNamed(token.word, "P") != ValueType::Unstated;
}

/// What `token` is after the tokens `before` it, whose kinds are settled.
TokenKind kindInContext(Tokens before, const Token& token, const Token& next, const Constants& constants) {
  const Token& previous = tokenAt(before, before.size() - 1);
  if (previous.is(TokenKind::Class, TokenKind::Dollar, TokenKind::Ampersand)) return token.kind;
  if (previous.endsValue()) {
    if (namesParameterType(token) && previous.is(TokenKind::Integer, TokenKind::RightParen))
      return TokenKind::TypeSuffix;
    if (token.word == "AND") return TokenKind::And;
    return token.word == "OR" ? TokenKind::Or : token.kind;
  }

  const bool quoted = token.text.size() > 2 && token.isOperator();
  if (quoted && !token.is(TokenKind::Not)) return TokenKind::Quoted;
  if (token.is(TokenKind::Star) && !next.is(TokenKind::Integer, TokenKind::Name, TokenKind::Dollar))
    return TokenKind::ThisBlock;
  if (token.word == "NOT" && next.is(TokenKind::LeftParen, TokenKind::Ampersand)) return TokenKind::Not;
  const bool isEntity = previous.is(TokenKind::Star) && tokenAt(before, before.size() - 2).is(TokenKind::Class);
  const bool startsAttribute =
      next.is(TokenKind::Dollar) || (next.is(TokenKind::Star) && !constants.contains(token.word));
  return startsAttribute && !isEntity && findClass(token.word) ? TokenKind::Class : token.kind;
}

/// For each opening parenthesis, the index of the one that closes it, or the end.
std::vector<std::size_t> closings(Tokens tokens) {
  std::vector<std::size_t> closing(tokens.size(), tokens.size());
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].is(TokenKind::LeftParen)) open.push_back(index);
    if (tokens[index].is(TokenKind::RightParen) && !open.empty()) {
      closing[open.back()] = index;
      open.pop_back();
    }
  }
  return closing;
}

bool compares(const Token& token) { return token.kind >= TokenKind::Less && token.kind <= TokenKind::NotEqual; }

bool isEqualsSign(const Token& token) { return token.text == "="; }

}  // namespace

std::optional<std::vector<Token>> tokensOf(const Card& field, const Constants& constants, Diagnostics& diagnostics) {
  std::vector<Token> tokens;
  if (field.text().empty()) return tokens;
  Scanner scanner(field.passage());
  const auto scan = [&] {
    Token token = scanner.next();
    if (token.is(TokenKind::CommentStart)) scanner.splitCommentStart(token);
    return token;
  };
  for (Token token = scan(); !token.is(TokenKind::EndOfText);) {
    Token next = scan();
    if (token.is(TokenKind::Dollar) && namesParameterType(next) &&
        tokenAt(tokens, tokens.size() - 1).is(TokenKind::Name)) {
      token = std::exchange(next, scan());
      token.kind = TokenKind::TypeSuffix;
    }
    token.kind = kindInContext(tokens, token, next, constants);
    while (token.is(TokenKind::Quoted) && !next.afterBlank && next.text.size() > 1 && next.text.starts_with('\'')) {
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
    if (token.is(TokenKind::LeftParen)) {
      if (previous.isAtom() || compares(previous) || compares(tokenAt(tokens, closing[index] + 1)))
        index = closing[index];
    } else if (token.is(TokenKind::Star, TokenKind::Plus) && previous.endsValue() && !previous.is(TokenKind::Class)) {
      token.kind = token.is(TokenKind::Star) ? TokenKind::And : TokenKind::Or;
    }
  }
}

void markAssignment(std::vector<Token>& tokens) {
  int depth = 0;
  for (Token& token : tokens) {
    depth += static_cast<int>(token.opens()) - static_cast<int>(token.closes());
    if (depth == 0 && isEqualsSign(token)) {
      token.kind = TokenKind::Gets;
      return;
    }
  }
}

void markLists(std::vector<Token>& tokens) {
  std::vector<std::size_t> open;
  const auto markInnermost = [&] {
    if (!open.empty() && !tokenAt(tokens, open.back() - 1).isAtom()) tokens[open.back()].kind = TokenKind::LeftBracket;
  };
  const auto inList = [&] { return !open.empty() && tokens[open.back()].is(TokenKind::LeftBracket); };
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    Token& token = tokens[index];
    if (token.is(TokenKind::LeftParen)) {
      open.push_back(index);
    } else if (token.is(TokenKind::Comma)) {
      markInnermost();
    } else if (isEqualsSign(token) && inList()) {
      token.kind = TokenKind::Gets;
    } else if (token.is(TokenKind::RightParen) && !open.empty()) {
      if (inList()) token.kind = TokenKind::RightBracket;
      open.pop_back();
      if (token.is(TokenKind::RightBracket)) markInnermost();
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
    if (depth == 0 && tokens[index].is(TokenKind::Slash) && startsEntity(tokenAt(tokens, index + 1))) {
      settings.push_back(tokens.subspan(begin, index - begin));
      begin = index + 1;
    }
  }
  settings.push_back(tokens.subspan(begin));
  return settings;
}

}  // namespace qsc::syntax::h
