#pragma once

#include <optional>
#include <vector>

#include "compiler/syntax/h_cards.h"
#include "compiler/syntax/h_control.h"
#include "compiler/syntax/h_tokens.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/session.h"

namespace qsc::syntax::h {

/// A statement of GPSS/H, split into its fields.
struct Fields {
  const Operation* operation = nullptr;
  Range range;
  Range operationRange;
  std::optional<Name> label;  ///< A name, or digits.
  std::optional<Name> mode;
  Card operands;        ///< For CHAR and VCHAR, from the `*` on.
  bool broken = false;  ///< An error was reported, so the operands are not to be read.
};

/// Turns statements into syntax, in the order in which they are read.
class StatementBuilder {
 public:
  StatementBuilder(Session& session, Statements& top)
      : session_(session), diagnostics_(session.diagnostics()), flow_(session, top) {}

  /// A picture is taken from `deck`.
  void add(const Fields& fields, Deck& deck);
  /// Adds a line of points to the FUNCTION above.
  void addPoints(const Card& field);
  void finish() { flow_.finish(); }

 private:
  Line lineFor(const Fields& fields, language::Verb verb);
  void addTwin(const Fields& fields, Deck& deck);
  void addSimple(const Fields& fields, Line line, Deck& deck, Statements& into);
  void addDeclarations(const Fields& fields, Tokens tokens, Statements& into);
  void addAssignment(const Fields& fields, std::vector<Token> tokens, Statements& into);
  bool addControl(const Fields& fields);
  std::optional<std::vector<Token>> scan(const Fields& fields);
  std::optional<Expression> onlyOperand(const Fields& fields, Text example);
  std::optional<Count> countOf(const Fields& fields);
  void reportForm(const Fields& fields, Text example);

  Session& session_;
  Diagnostics& diagnostics_;
  ControlFlow flow_;
  Constants constants_;
};

}  // namespace qsc::syntax::h
