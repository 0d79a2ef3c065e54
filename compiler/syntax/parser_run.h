#pragma once

#include <antlr4-runtime.h>

#include <functional>
#include <limits>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax {

/// What ParserRun has to know of a grammar.
struct GrammarTraits {
  static constexpr std::size_t noRule = std::numeric_limits<std::size_t>::max();

  Dialect dialect = Dialect::World;
  std::size_t expressionRule = noRule;
  std::size_t statementRule = noRule;  ///< After a mistake, parsing goes on with the next of these.
  std::size_t pointsRule = noRule;
};

/// One use of a generated parser on a few tokens. It bounds the recursion and puts mistakes in a modeller's words.
class ParserRun {
 public:
  ParserRun(Tokens tokens, const GrammarTraits& traits, Diagnostics& diagnostics);

  /// Parses by `rule`, and if that succeeds hands its context to `build`. Returns whether neither reported an error.
  template <class Parser, class Context, class Build>
  bool parse(Context* (Parser::*rule)(), const Build& build) {
    Parser parser(&stream_);
    return guard(parser, [&] {
      const Context* context = (parser.*rule)();
      if (!failed()) build(*context);
    });
  }

  [[nodiscard]] const Token& token(const antlr4::Token* token) const;
  [[nodiscard]] Range rangeOf(const antlr4::ParserRuleContext& context) const;
  /// Gives the run up, with an error, if an expression has come to this depth.
  void limitDepth(std::size_t depth, Range range) const;
  [[nodiscard]] Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  class Recovery;
  class DepthGauge;

  bool guard(antlr4::Parser& parser, const std::function<void()>& work);
  [[nodiscard]] bool bracketsAreShallow() const;
  [[nodiscard]] bool failed() const { return diagnostics_.errorCount() > errorsBefore_; }

  Tokens tokens_;
  GrammarTraits traits_;
  Diagnostics& diagnostics_;
  std::size_t errorsBefore_;
  antlr4::ListTokenSource source_;
  antlr4::CommonTokenStream stream_;
};

}  // namespace qsc::syntax
