#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "compiler/diagnostics/source_set.h"
#include "compiler/language/verbs.h"

namespace qsc::syntax {

// clang-format off
/// The tokens of grammar/GpssLexer.g4, with their numbers.
enum class TokenKind : std::uint8_t {
  EndOfText,
  LineNumber, Label, Mode, Separator, Comment, Text, Class, TypeSuffix, ThisBlock, Gets, Option,
  Block, ModalBlock, Definition, Command,
  OpEqu, OpSettings, OpInteger, OpReal, OpChar, OpVchar, OpLet, OpDo, OpEndDo, OpIf, OpElseIf, OpElse, OpEndIf, OpGoto,
  OpHere, OpFileDef, OpPutPic, OpGetList, OpStartMacro, OpEndMacro, OpMacro, OpOperCol, OpReport, OpEndReport, OpEnd,
  OpIgnored,
  Procedure, Experiment, Begin, End, Temporary, Matrix, If, Then, Else, While, Do, Goto, Return,
  Name, Integer, Real, String, Hole,
  Power, Hash, Star, Slash, Backslash, At, Plus, Minus, Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual,
  Ampersand, And, Or, Join, Not,
  Quoted,
  LeftParen, RightParen, LeftBracket, RightBracket, Comma, Dollar, Colon, Semicolon, CommentStart, LineEnd,
  UnclosedString, Blank, Unknown,
};
// clang-format on

/// A verb, or another operation of GPSS/H.
constexpr bool namesOperation(TokenKind kind) { return kind >= TokenKind::Block && kind <= TokenKind::OpIgnored; }

inline TokenKind kindOf(const language::VerbSpec& verb) {
  const language::Category category = categoryOf(verb.verb);
  if (category == language::Category::Block) return verb.modeRequired ? TokenKind::ModalBlock : TokenKind::Block;
  return category == language::Category::Definition ? TokenKind::Definition : TokenKind::Command;
}

/// What is kept of a token once its line has been read.
struct Lexeme {
  Range range;
  TokenKind kind = TokenKind::Text;
};

struct Token {
  TokenKind kind = TokenKind::EndOfText;
  bool afterBlank = false;
  Range range;
  std::string_view text;  ///< As written.
  std::string word;       ///< A name, in upper case.
  bool supplied = false;  ///< It is there for the grammar, and is no word or sign of the text.

  template <class... Kinds>
  [[nodiscard]] bool is(Kinds... kinds) const {
    return ((kind == kinds) || ...);
  }
  [[nodiscard]] bool isNumber() const { return is(TokenKind::Integer, TokenKind::Real); }
  [[nodiscard]] bool isAtom() const {
    return isNumber() || is(TokenKind::Name, TokenKind::Class, TokenKind::String, TokenKind::Hole);
  }
  [[nodiscard]] bool isOperator() const { return kind >= TokenKind::Power && kind <= TokenKind::Not; }
  [[nodiscard]] bool opens() const { return is(TokenKind::LeftParen, TokenKind::LeftBracket); }
  [[nodiscard]] bool closes() const { return is(TokenKind::RightParen, TokenKind::RightBracket); }
  [[nodiscard]] bool endsValue() const {
    return isAtom() || closes() || is(TokenKind::Quoted, TokenKind::TypeSuffix, TokenKind::ThisBlock);
  }
};

inline Token supplied(TokenKind kind, Range range, std::string_view text = {}) {
  return {.kind = kind, .range = range, .text = text, .supplied = true};
}

using Tokens = std::span<const Token>;

/// Past the end, gives an EndOfText.
inline const Token& tokenAt(Tokens tokens, std::size_t index) {
  static const Token none;
  return index < tokens.size() ? tokens[index] : none;
}

/// From the start of `first` to the end of `last`. Text from a macro may end before it starts: then just `first`.
constexpr Range join(Range first, Range last) { return {first.begin, std::max(first.end, last.end)}; }

}  // namespace qsc::syntax
