#pragma once

#include <optional>
#include <vector>

#include "compiler/syntax/session.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::h {

/// `DO counter=first,last,step`.
struct Count {
  Expression counter;
  Expression first;
  Expression last;
  Expression step;
};

/// Nests the statements between IF and ENDIF, and between DO and ENDDO, as they are read.
class ControlFlow {
 public:
  ControlFlow(Session& session, Statements& top) : session_(session), top_(top) {}

  /// Where the next statement goes.
  [[nodiscard]] Statements& current();

  void openIf(Range range, Expression condition);
  /// ELSEIF with a condition, ELSE without.
  void openElse(Range range, std::optional<Expression> condition);
  void closeIf(Range range);
  /// A DO with an error has no count, but still takes its ENDDO.
  void openDo(Range range, std::optional<Count> count);
  void closeDo(Range range);
  /// Reports what is still open.
  void finish();

 private:
  enum class Part : std::uint8_t { Then, Else, Loop };

  struct Open {
    Part part = Part::Then;
    Range range;
    Expression condition;
    bool chained = false;  ///< An ELSEIF, which shares its ENDIF with the one below it.
    std::optional<Assignment> step;
    Statements body;
    Statements otherwise;
  };

  void push(Open open);
  /// Closes, with an error, all above the innermost DO or IF. Reports if there is none.
  bool unwindTo(bool loop, Range range, Text closer);
  void closeInnermost();
  void closeWithError();

  Session& session_;
  Statements& top_;
  std::vector<Open> open_;
};

}  // namespace qsc::syntax::h
