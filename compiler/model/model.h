#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "compiler/language/verbs.h"
#include "compiler/model/expression.h"
#include "compiler/syntax/tree.h"
#include "runtime/abi/description.h"

/// A model with its names resolved and its operands checked.
namespace qsc::model {

using language::Verb;

/// Operands are in the places that the verb's table gives them, and all places are there. Blocks that do the same
/// thing share a `verb`, and some operands are worked into others:
///
/// | Written | `verb` | Operands |
/// | GENERATE, ARRIVE | Generate | A is the whole interval, B absent; C, D, E as for GENERATE |
/// | ADVANCE | Advance | A is the whole time, B absent |
/// | ASSIGN, SAVEVALUE, MSAVEVALUE, INDEX, `MARK p`, `PLUS x,p` | Assign | Target (P, X or an Element), value |
/// | TEST, GATE | Test | Condition, exit |
/// | RETURN | Release | |
/// | TRANSFER, also with FN or P | Transfer | Absent, destination |
/// | Other TRANSFERs | Transfer | A Chance or a Word, then B and C as blocks. For SBR, C is the parameter |
/// | SELECT, COUNT | | D is the reference, and E the attribute of an Entity whose number is the Argument |
/// | UNLINK | | D is the Word BACK, or what to evaluate for each member; E is the reference |
///
/// A destination that is left out is Absent, and means the next block.
struct Block {
  Verb verb{};
  std::string type;     ///< As reported.
  std::string label;    ///< In upper case, or empty.
  std::string subject;  ///< Operand A as written, in upper case.
  Range range;          ///< The verb.
  Range whole;          ///< From the verb to the last operand.
  std::vector<Expression> operands;
  std::string mode;  ///< The word after the verb.
  abi::Comparison comparison = abi::Comparison::Equal;
  std::optional<Operator> update;  ///< Add or Subtract.
  std::int32_t place = -1;         ///< For TRANSFER PICK.
  bool ascending = false;          ///< A LINK in order of a parameter.

  /// The first operands, for structured bindings to name.
  template <std::size_t N>
  [[nodiscard]] auto first() const {
    return [this]<std::size_t... Index>(std::index_sequence<Index...>) {
      return std::tie(operands[Index]...);
    }(std::make_index_sequence<N>{});
  }
};

/// GPSS/H: a block that takes the place of another, of the same type, while `inForce` holds.
struct Redefinition {
  std::int32_t number = 0;
  Expression inForce;
  Block block;
};

struct Statement;
using Statements = std::vector<Statement>;

/// A command or a statement of PLUS.
///
/// A definition has what it defines (an Entity, or for EQU and INTEGRATE a Variable) as operand 0, and then the verb's
/// operands. FUNCTION and the VARIABLEs have just their whole body there; an inline SEQUENCE and a TIMETABLE have their
/// Model::points in `id`, as ACTIVITY and FAILURES have their index. A TIMETABLE ends with its values, unless
/// all are numbers. INITIAL has a target and a value, or the Word
/// UNSPECIFIED; its target may also be LS or a matrix's Entity. CONDUCT has a Call. CLEAR and RESET end with the
/// entities that they spare.
struct Statement {
  enum class Kind : std::uint8_t {
    Command,   ///< `verb`.
    Assign,    ///< Target, value.
    Evaluate,  ///< One operand.
    If,        ///< Condition, `body`, `otherwise`.
    While,     ///< Condition, `body`.
    Label,     ///< Number `id` in its procedure.
    Goto,      ///< Likewise.
    Return,    ///< One operand.
    Matrix,    ///< Makes the temporary matrix that is local `id`, with the operands as dimensions.
  };

  Kind kind = Kind::Command;
  Range range;
  Verb verb{};
  std::vector<Expression> operands;
  Statements body;
  Statements otherwise;
  std::int32_t id = -1;
  bool last = false;  ///< The START or RUN that the command line can replace.

  [[nodiscard]] bool is(Verb command) const { return kind == Kind::Command && verb == command; }
};

struct Procedure {
  std::string name;
  Range range;
  bool experiment = false;
  std::int32_t parameters = 0;  ///< The first of its locals.
  std::int32_t locals = 0;
  Statements body;
};

/// The data of a FUNCTION, a TIMETABLE or a SEQUENCE.
struct Points {
  enum class Type : std::uint8_t { Continuous, Step, List };

  std::string name;
  Type type = Type::Step;
  bool random = false;  ///< x is a cumulative probability.
  std::vector<double> x;
  std::vector<double> y;      ///< Empty if the Lookup has the values as operands.
  std::vector<Range> ranges;  ///< Of each y.
};

struct Pool {
  std::string name;
  Range range;
  bool unlimited = false;
  Expression queue;    ///< The fixed Entity, unless it is unlimited.
  Expression content;  ///< At the start.
};

struct Flow {
  std::int32_t from = 0;  ///< In Model::pools.
  std::int32_t to = 0;
  Expression take;
  Expression give;
  Range range;
};

struct Activity {
  std::string name;
  Range range;
  Range timeRange;  ///< The time and the spread as written.
  Expression time;
  Expression priority;
  std::vector<Flow> flows;
  std::vector<Expression> conditions;
};

struct Failures {
  Expression facility;
  Expression uptime;
  Expression repair;
  bool busyTime = false;
};

struct Model {
  std::vector<Block> blocks;  ///< Block n is at index n - 1.
  Statements commands;
  std::vector<Procedure> procedures;
  std::vector<Points> points;
  std::vector<Pool> pools;
  std::vector<Activity> activities;
  std::vector<Failures> failures;

  std::vector<abi::NameDescription> names;
  std::array<std::vector<abi::SlotDescription>, abi::entityKindCount> slots;
  std::vector<std::int32_t> procedureNames;  ///< In Model::names. They take the first system numbers.
  std::vector<std::string> strings;
  std::vector<int> streamOfPlace;

  syntax::Dialect dialect = syntax::Dialect::World;
  bool asMeant = false;  ///< A `.q` file: it does what the modeller means where GPSS World does not.
  std::vector<Redefinition> redefinitions;
  std::array<abi::TypeSet, abi::entityKindCount> types;

  /// The dialect is `h` or `classic`.
  [[nodiscard]] bool isH() const { return dialect != syntax::Dialect::World; }
  /// In GPSS/H, a GENERATE makes no successor until the next block has taken its transaction, which it may refuse.
  [[nodiscard]] bool holdsArrivalsBack(std::int32_t number) const;

  [[nodiscard]] std::int32_t blockCount() const { return static_cast<std::int32_t>(blocks.size()); }
  [[nodiscard]] const Block& block(std::int32_t number) const { return blocks[number - 1]; }
  [[nodiscard]] const std::vector<abi::SlotDescription>& slotsOf(EntityKind kind) const {
    return slots[static_cast<std::size_t>(kind)];
  }
  /// What is left of a number where a whole one is needed.
  [[nodiscard]] double wholePart(double number) const;
  /// A command of its own says how long to run.
  [[nodiscard]] bool hasRunLength() const;
  /// As in the report. The entity must have a fixed slot.
  [[nodiscard]] std::string nameOf(const Expression& entity) const;
};

/// Visits each statement, and those within it.
template <class S, class Visit>
void forEachStatement(S& statements, const Visit& visit) {
  for (auto& statement : statements) {
    visit(statement);
    forEachStatement(statement.body, visit);
    forEachStatement(statement.otherwise, visit);
  }
}

/// The commands, then the procedures' statements.
template <class M, class Visit>
void forEachStatementOf(M& model, const Visit& visit) {
  forEachStatement(model.commands, visit);
  for (auto& procedure : model.procedures) forEachStatement(procedure.body, visit);
}

/// Visits the blocks and their redefinitions, each with its number.
template <class M, class Visit>
void forEachBlock(M& model, const Visit& visit) {
  for (std::int32_t number = 1; number <= model.blockCount(); ++number) visit(model.blocks[number - 1], number);
  for (auto& redefinition : model.redefinitions) visit(redefinition.block, redefinition.number);
}

/// Visits every expression in the model that is evaluated, and all within each.
template <class M, class Visit>
void forEachExpression(M& model, const Visit& visit) {
  const auto each = [&](auto&... expressions) { (forEachPart(expressions, visit), ...); };
  forEachBlock(model, [&](auto& block, std::int32_t /*number*/) {
    for (auto& operand : block.operands) each(operand);
  });
  for (auto& activity : model.activities) {
    each(activity.time, activity.priority);
    for (auto& flow : activity.flows) each(flow.take, flow.give);
    for (auto& condition : activity.conditions) each(condition);
  }
  for (auto& failures : model.failures) each(failures.facility, failures.uptime, failures.repair);
  forEachStatementOf(model, [&](auto& statement) {
    for (auto& operand : statement.operands) each(operand);
  });
}

}  // namespace qsc::model
