#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "compiler/syntax/token.h"

namespace qsc::syntax {

/// Text to read, and where its author wrote it.
struct Passage {
  std::string_view text;
  std::function<Range(std::size_t begin, std::size_t end)> locate;
};

[[nodiscard]] Passage passageOf(const SourceFile& file);

/// Splits a passage into tokens, which point into its text.
class Scanner {
 public:
  explicit Scanner(Passage passage);
  ~Scanner();

  Token next();
  /// Moves past the next `ending`. If there is none, moves to the end and returns false.
  bool skipPast(std::string_view ending);
  /// Goes back to the start of a token that this scanner gave.
  void rewindTo(const Token& token);
  /// Takes the `/*` that was just read as a `/`, with the `*` still to come.
  void splitCommentStart(Token& token);

 private:
  struct Lexer;

  Passage passage_;
  std::unique_ptr<Lexer> lexer_;
};

}  // namespace qsc::syntax
