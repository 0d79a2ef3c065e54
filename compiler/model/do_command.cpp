#include "compiler/model/do_command.h"

#include <algorithm>
#include <map>

#include "compiler/diagnostics/model_messages.h"
#include "compiler/syntax/parse.h"
#include "runtime/abi/description.h"

namespace qsc::model {
namespace {

using syntax::Expression;
using Kind = Expression::Kind;
using language::Verb;

/// The text stands in for a value with a number that no model has, which can be found again in the parsed line wherever
/// it ends up: as an operand, as an entity's number or inside a string.
constexpr std::int32_t firstPlaceholder = 1'987'650'000;
constexpr std::size_t placeholderLength = 10;

bool joinsStrings(const Expression& expression) {
  return expression.kind == Kind::Call && (expression.text == "CATENATE" || expression.text == "POLYCATENATE");
}

bool isDoCommand(const syntax::Statement& statement) {
  const auto* evaluation = std::get_if<syntax::Evaluation>(&statement.what);
  return evaluation != nullptr && evaluation->call.text == "DOCOMMAND" && evaluation->call.operands.size() == 1;
}

/// Whether the statement may change the variable, or be jumped into, in a way that is not followed.
bool obscures(const syntax::Statement& statement, const std::string& name, bool local) {
  const auto any = [&](const syntax::Statements& list) {
    return std::ranges::any_of(list, [&](const syntax::Statement& each) { return obscures(each, name, local); });
  };
  if (const auto* assignment = std::get_if<syntax::Assignment>(&statement.what)) return assignment->target.text == name;
  if (const auto* branch = std::get_if<syntax::If>(&statement.what)) return any(branch->then) || any(branch->otherwise);
  if (const auto* loop = std::get_if<syntax::While>(&statement.what)) return any(loop->body);
  if (std::holds_alternative<syntax::Evaluation>(statement.what)) return !local;
  return std::holds_alternative<syntax::Label>(statement.what);
}

class Expander {
 public:
  Expander(syntax::Procedure& procedure, Diagnostics& diagnostics) : procedure_(procedure), diagnostics_(diagnostics) {
    for (const syntax::Name& parameter : procedure.parameters) locals_.push_back(parameter.text);
  }

  void run() { expand(procedure_.body); }

 private:
  /// A list of statements, and the assignments to put before each.
  struct Scope {
    syntax::Statements& statements;
    std::multimap<std::size_t, syntax::Statement> captures;
  };

  void expand(syntax::Statements& statements) {
    Scope scope{statements, {}};
    for (std::size_t index = 0; index < statements.size(); ++index) {
      auto& what = statements[index].what;
      if (auto* branch = std::get_if<syntax::If>(&what)) {
        expand(branch->then);
        expand(branch->otherwise);
      } else if (auto* loop = std::get_if<syntax::While>(&what)) {
        expand(loop->body);
      } else if (const auto* temporary = std::get_if<syntax::Temporary>(&what)) {
        locals_.push_back(temporary->name.text);
      } else if (isDoCommand(statements[index])) {
        what = resolve(std::get<syntax::Evaluation>(what).call.operands[0], scope, index);
      }
    }

    syntax::Statements merged;
    auto capture = scope.captures.begin();
    for (std::size_t index = 0; index < statements.size(); ++index) {
      for (; capture != scope.captures.end() && capture->first == index; ++capture) {
        merged.push_back(std::move(capture->second));
      }
      merged.push_back(std::move(statements[index]));
    }
    statements = std::move(merged);
  }

  syntax::Line resolve(Expression& argument, Scope& scope, std::size_t index) {
    const Range range = argument.range;
    values_.clear();
    budget_ = mostParts;
    const std::string text = spell(argument, scope, index);

    Diagnostics trial;
    std::optional<syntax::Line> line = syntax::parseCommand(text, range, values_.empty() ? diagnostics_ : trial);
    substituted_ = 0;
    if (line) {
      for (Expression& operand : line->operands) substitute(operand);
    }
    if (!values_.empty() && (!line || substituted_ != values_.size())) {
      diagnostics_.report(range, message::unresolvedCommand).add(message::buildCommandHere);
    } else if (line && !canBeDone(line->verb)) {
      const bool block = categoryOf(line->verb) == language::Category::Block;
      diagnostics_.report(range, message::notInDoCommand, block ? "a block" : language::specOf(line->verb).name);
    } else if (line) {
      return std::move(*line);
    }
    return {.verb = Verb::Simulate, .broken = true};
  }

  static bool canBeDone(Verb verb) {
    return categoryOf(verb) != language::Category::Block && verb != Verb::Conduct && verb != Verb::Include &&
           (verb == Verb::Run || !language::specOf(verb).extension);
  }

  /// The text of a string expression in the statement at `index`.
  std::string spell(Expression& part, Scope& scope, std::size_t index) {
    if (part.kind == Kind::String) return part.text;
    if (--budget_ > 0) {
      const bool transparent = part.kind == Kind::Group || (part.kind == Kind::Call && part.text == "STRING");
      if (joinsStrings(part) || (transparent && part.operands.size() == 1)) {
        std::string text;
        for (Expression& operand : part.operands) text += spell(operand, scope, index);
        return text;
      }
      if (const std::optional<std::size_t> source = assignmentOf(part, scope, index)) {
        return spell(std::get<syntax::Assignment>(scope.statements[*source].what).value, scope, *source);
      }
    }
    values_.push_back(capture(part, scope, index));
    return std::to_string(firstPlaceholder + values_.size() - 1);
  }

  /// The earlier statement that surely gave this variable the string that it has.
  [[nodiscard]] std::optional<std::size_t> assignmentOf(const Expression& variable, const Scope& scope,
                                                        std::size_t index) const {
    if (variable.kind != Kind::Name) return std::nullopt;
    const bool local = std::ranges::count(locals_, variable.text) != 0;
    while (index-- > 0) {
      if (!obscures(scope.statements[index], variable.text, local)) continue;
      const auto* assignment = std::get_if<syntax::Assignment>(&scope.statements[index].what);
      if (assignment == nullptr || assignment->target.kind != Kind::Name) break;
      if (assignment->value.kind == Kind::String || joinsStrings(assignment->value)) return index;
      break;
    }
    return std::nullopt;
  }

  /// Evaluates the part once, where it stands, into a hidden variable that both the string and the command read.
  Expression capture(Expression& part, Scope& scope, std::size_t index) {
    if (part.kind == Kind::Name && part.text.starts_with(abi::hiddenNamePrefix)) return part;
    const Expression temporary{
        .kind = Kind::Name, .range = part.range, .text = abi::hiddenNamePrefix + std::to_string(part.range.begin)};
    scope.captures.emplace(index, syntax::Statement{part.range, syntax::Assignment{temporary, std::move(part)}});
    part = temporary;
    return temporary;
  }

  void substitute(Expression& part) {
    for (Expression& operand : part.operands) substitute(operand);
    const double value = part.number - firstPlaceholder;
    if (part.kind == Kind::Integer && value >= 0 && value < static_cast<double>(values_.size())) {
      const Expression& number = values_[static_cast<std::size_t>(value)];
      part = {
          .kind = Kind::Call, .range = number.range, .text = std::string(commandOperandRoutine), .operands = {number}};
      ++substituted_;
    } else if (part.kind == Kind::String) {
      substituteInString(part);
    }
  }

  void substituteInString(Expression& string) {
    Expression joined{.kind = Kind::Call, .range = string.range, .text = "POLYCATENATE"};
    for (std::size_t value = 0; value < values_.size(); ++value) {
      const std::size_t start = string.text.find(std::to_string(firstPlaceholder + value));
      if (start == std::string::npos) continue;
      joined.operands.push_back({.kind = Kind::String, .range = string.range, .text = string.text.substr(0, start)});
      joined.operands.push_back(values_[value]);
      string.text.erase(0, start + placeholderLength);
      ++substituted_;
    }
    if (joined.operands.empty()) return;
    joined.operands.push_back(string);
    string = std::move(joined);
  }

  /// A string that is doubled again and again would otherwise be spelt out in full.
  static constexpr int mostParts = 1000;

  syntax::Procedure& procedure_;
  Diagnostics& diagnostics_;
  std::vector<std::string> locals_;
  std::vector<Expression> values_;
  std::size_t substituted_ = 0;
  int budget_ = 0;
};

}  // namespace

void expandDoCommands(syntax::Procedure& procedure, Diagnostics& diagnostics) {
  Expander(procedure, diagnostics).run();
}

}  // namespace qsc::model
