#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compiler/syntax/h_cards.h"
#include "compiler/syntax/h_fields.h"
#include "compiler/syntax/h_tokens.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/session.h"

namespace qsc::syntax::h {

/// What the lines read so far say of how to read the next, in whichever file it is.
struct ReadingState {
  static constexpr std::size_t usualOperandColumn = 25;

  std::map<std::string, std::shared_ptr<const Macro>> macros;
  Constants constants;
  std::optional<Name> waitingLabel;  ///< One that stood alone.
  std::size_t operandColumn = usualOperandColumn;
  bool warnedOfLabelField = false;
  bool ended = false;
};

/// A line of grammar/HParser.g4, which may be several of the text's. Its tokens point into it.
struct SourceLine {
  std::vector<Token> tokens;
  const Operation* operation = nullptr;  ///< Null for points or a label alone.
  bool points = false;
  bool broken = false;           ///< An error was reported, and the grammar would only echo it.
  std::size_t errorsBefore = 0;  ///< In the model, before this line's operands.
  std::optional<Name> label;     ///< A name, or digits.
  Range range;                   ///< From the operation to the end of the operands.
  Range operationRange;
  Range modeRange;  ///< Where a mode should be.
  Card operands;    ///< For CHAR and VCHAR, from the `*` on.

  // What a Text token stands for.
  std::string picture;  ///< Each line ends in a line feed.
  Macro macro;
};

/// Gives the parser one file of GPSS/H, a line at a time, with its macros expanded.
class TokenSource {
 public:
  TokenSource(const SourceFile& file, Session& session, ReadingState& state)
      : deck_(file, session), session_(session), diagnostics_(session.diagnostics()), state_(state) {}

  /// Valid until the next call. Null at the end.
  SourceLine* next();
  [[nodiscard]] Deck& deck() { return deck_; }

 private:
  void add(TokenKind kind, Range range, std::string word = {});
  void addComment(std::optional<Range> range);
  void addLabel(const Card& card, const Head& head);
  void addStatement(const Card& card);
  void checkOperation(const Card& card, const Word& word);
  std::size_t addMode(const Card& card, std::size_t at);
  std::optional<Range> readOperands(const Card& card, std::size_t at);
  void addOperands(TokenKind operation);
  void addPicture();
  void addMacroLines();
  void addReportLines();
  void addCloser(const Card& card, const Head& head);

  Deck deck_;
  Session& session_;
  Diagnostics& diagnostics_;
  ReadingState& state_;
  SourceLine line_;
};

}  // namespace qsc::syntax::h
