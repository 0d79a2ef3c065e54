#pragma once

#include <vector>

#include "compiler/syntax/token.h"

namespace qsc::syntax {

/// Keeps the tokens that are read, comments included, for an editor.
class Transcript {
 public:
  explicit Transcript(bool wanted) : wanted_(wanted) {}

  void add(Tokens tokens);
  void addComment(Range range);

  /// In the order of their places, and with no overlap. All that is not blank is in one: what was not read as tokens is
  /// Text, a line at a time.
  [[nodiscard]] std::vector<Lexeme> finish(const SourceSet& sources);

 private:
  bool wanted_;
  std::vector<Lexeme> lexemes_;
};

}  // namespace qsc::syntax
