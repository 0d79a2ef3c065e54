#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "compiler/diagnostics/source_set.h"
#include "compiler/language/operators.h"
#include "compiler/language/verbs.h"

/// What a model says, with nothing resolved or checked. All dialects give this tree.
namespace qsc::syntax {

struct Name {
  std::string text;  ///< In upper case. The range gives the author's spelling.
  Range range;
};

struct Expression {
  enum class Kind : std::uint8_t {
    Empty,      ///< An operand that was left out.
    Integer,    ///< `number`.
    Real,       ///< `number`, written with a point or an exponent.
    String,     ///< `text`, without its quotes.
    Name,       ///< `text`, in upper case. Also words such as `BOTH`, and bare classes such as `Q`.
    Attribute,  ///< `text` is the class. Operands: the entity, unless it needs none, then a matrix's indices.
    Unary,      ///< `op` and one operand.
    Binary,     ///< `op` and two operands.
    Call,       ///< `text(operands)`.
    Element,    ///< `text[operands]`.
    Group,      ///< One operand in parentheses.
  };

  Kind kind = Kind::Empty;
  Range range;
  std::string text;
  double number = 0;
  language::Operator op = language::Operator::Add;
  std::vector<Expression> operands;
};

struct Point {
  Expression x;
  Expression y;
};

/// A block, a definition or a command.
struct Line {
  std::optional<Name> label;
  language::Verb verb{};
  Range verbRange;
  std::optional<Name> mode;  ///< The word between verb and operands, as in `TEST GE`.
  std::vector<Expression> operands;
  std::optional<language::Operator> update;  ///< The `+` or `-` after operand A, as in `ASSIGN 1+,2`.
  std::vector<Point> points;                 ///< The lines of data under a FUNCTION or TIMETABLE.
  bool broken = false;                       ///< An error was reported: only the label, if any, can be trusted.
};

struct Statement;
using Statements = std::vector<Statement>;

struct Assignment {
  Expression target;  ///< A Name or an Element.
  Expression value;
};
struct Evaluation {
  Expression call;
};
struct If {
  Expression condition;
  Statements then;
  Statements otherwise;
};
struct While {
  Expression condition;
  Statements body;
};
struct Label {
  Name name;
};
struct Goto {
  Name label;
};
struct Return {
  Expression value;  ///< May be Empty.
};
struct Temporary {
  Name name;
  std::vector<Expression> dimensions;  ///< Empty unless it is a matrix.
};

/// `BEGIN ... END` leaves no trace: its statements join the list that holds it.
struct Statement {
  Range range;
  std::variant<Line, Assignment, Evaluation, If, While, Label, Goto, Return, Temporary> what;
};

struct Procedure {
  Name name;
  bool experiment = false;
  std::vector<Name> parameters;
  Statements body;
};

enum class Dialect : std::uint8_t { World, H, Classic };

struct Program {
  Dialect dialect = Dialect::World;
  Statements statements;  ///< In source order, with INCLUDE and macros expanded.
  std::vector<Procedure> procedures;
};

}  // namespace qsc::syntax
