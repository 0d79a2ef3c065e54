// Definitions and commands.

#include <algorithm>

#include "compiler/diagnostics/model_messages.h"
#include "compiler/model/checkers.h"

namespace qsc::model {
namespace {

using Kind = Expression::Kind;
using Written = syntax::Expression::Kind;

class CommandChecker {
 public:
  CommandChecker(const Context& context, const syntax::Line& line)
      : context_(context), check_(context.operands), line_(line), verbName_(language::specOf(line.verb).name) {}

  std::optional<Statement> run() {
    const bool defines = categoryOf(line_.verb) == language::Category::Definition;
    if (defines && !line_.label && !line_.number) {
      context_.diagnostics.report(line_.verbRange, message::missingLabel, verbName_);
      return std::nullopt;
    }
    command_ = {.range = line_.verbRange, .verb = line_.verb};
    const bool hasBody = line_.verb == Verb::Function || Symbols::kindDefinedBy(line_.verb) == EntityKind::Variable;
    operands_ = hasBody ? std::vector{check_.bodyOf(line_)} : check_.operandsOf(line_);

    switch (line_.verb) {
      case Verb::Conduct: conduct(); break;
      case Verb::Failures: failures(); break;
      case Verb::Initial: initial(); break;
      case Verb::Integrate: integrate(); break;
      case Verb::Sequence: sequence(); break;
      case Verb::Simulate: return std::nullopt;
      case Verb::Stop:
        context_.diagnostics.report(line_.verbRange, message::windowsOnly, verbName_);
        return std::nullopt;
      case Verb::Storage: storage(); break;
      case Verb::Timetable: timetable(); break;
      default: break;
    }
    if (defines) operands_.insert(operands_.begin(), defined());
    command_.operands = std::move(operands_);
    return std::move(command_);
  }

 private:
  [[nodiscard]] const syntax::Expression& written(std::size_t index) const {
    return OperandChecker::written(line_, index);
  }

  void complain(Range range, Text rule) const {
    context_.diagnostics.report(range, message::operandRule, verbName_, rule);
  }

  Expression defined() {
    const std::optional<EntityKind> kind = Symbols::kindDefinedBy(line_.verb);
    if (!kind) return check_.variable(line_.label->text, line_.label->range);
    const ValueType type = line_.verb == Verb::Bvariable ? booleanType : written(0).namedType;
    return line_.label ? check_.entityNamed(*kind, *line_.label, type) : check_.entity(*kind, *line_.number, type);
  }

  void conduct() {
    syntax::Expression call = written(0);
    const std::vector<syntax::Procedure>& procedures = context_.program.procedures;
    if (call.kind == Written::Empty && std::ranges::count(procedures, true, &syntax::Procedure::experiment) == 1) {
      call = {.kind = Written::Call, .range = line_.verbRange};
      call.text = std::ranges::find(procedures, true, &syntax::Procedure::experiment)->name.text;
    }
    const std::optional<std::int32_t> procedure = context_.symbols.procedure(call.text);
    if ((call.kind == Written::Call || call.kind == Written::Name) && procedure && procedures[*procedure].experiment) {
      operands_[0] = check_.callOf(*procedure, call);
    } else {
      context_.diagnostics.report(extentOf(line_), message::conductNeedsExperiment);
    }
  }

  void failures() {
    for (const Expression& operand : operands_) check_.forbidTransaction(operand, verbName_);
    command_.id = static_cast<std::int32_t>(context_.model.failures.size());
    context_.model.failures.push_back({operands_[0], operands_[1], operands_[2], operands_[3].present()});
    operands_.clear();
  }

  void initial() {
    const syntax::Expression& target = written(0);
    const bool stored = target.kind == Written::Attribute && language::hasWord("X LS MX", target.text);
    if (stored) {
      operands_[0] = check_.value(target);
    } else if (target.kind == Written::Name && !context_.model.isH() &&
               context_.symbols.definition(EntityKind::Matrix, target.text) != nullptr) {
      operands_[0] = check_.entity(EntityKind::Matrix, target);
    } else if (target.kind != Written::Empty) {
      complain(target.range,
               "operand A is a savevalue (`X$Name`), a logic switch (`LS$Name`), a matrix or one of its elements");
    }
    if (!operands_[1].present()) operands_[1] = numberAt(line_.verbRange, 1);
    if (target.text == "LS" && operands_[1].kind == Kind::Word)
      complain(operands_[1].range, "a logic switch is 0 or 1");
  }

  void integrate() const {
    for (const std::size_t threshold : {1, 3}) {
      if (operands_[threshold].present() == operands_[threshold + 1].present()) continue;
      complain(extentOf(line_), "a threshold and the block that its transaction goes to come together");
    }
  }

  void addPoints(Points points) {
    points.name = line_.label->text;
    command_.id = static_cast<std::int32_t>(context_.model.points.size());
    context_.model.points.push_back(std::move(points));
  }

  void sequence() {
    if (operands_[0].kind == Kind::String) {
      if (operands_.size() == 2 && operands_[1].kind == Kind::String) return;
      return complain(extentOf(line_),
                      R"(a file goes with the header of one of its columns, as in `"calls.csv","duration"`)");
    }
    Points points;
    for (const syntax::Expression& value : line_.operands) {
      if (value.kind != Written::Empty) points.y.push_back(check_.constant(value, "a sequence's value").value_or(0));
    }
    operands_.clear();
    addPoints(std::move(points));
  }

  void storage() {
    if (check_.timetableOf(written(0)) != nullptr) {
      operands_[0] = Expression(operands_[0].operands[0]);
      return;
    }
    const bool readsTimetable = anyPart(operands_[0], [&](const Expression& part) {
      return part.isFixedEntity() && part.entity == EntityKind::Function &&
             context_.symbols.definedBy(part.entity, context_.model.nameOf(part)) == Verb::Timetable;
    });
    if (readsTimetable) complain(written(0).range, "a capacity follows a timetable only if it is that timetable alone");
    const double capacity = constantValue(operands_[0]).value_or(1);
    if (capacity < 1) complain(written(0).range, "the capacity must be 1 or more");
  }

  void timetable() {
    const syntax::Name& label = *line_.label;
    if (context_.symbols.definition(EntityKind::Function, label.text)->count > 1 ||
        context_.symbols.isAssigned(label.text)) {
      context_.diagnostics.report(label.range, message::definedOnce, context_.sources.text(label.range), verbName_);
    }
    Points points;
    for (const syntax::Point& point : line_.points) {
      const std::optional<double> time = check_.constant(point.x, "a timetable's time");
      if (!time) continue;
      if (!points.x.empty() && *time <= points.x.back()) {
        context_.diagnostics.report(point.x.range, message::pointsOutOfOrder, *time, points.x.back());
      }
      points.x.push_back(*time);
      const Expression& value = operands_.emplace_back(check_.number(point.y));
      if (!isSteady(value)) complain(point.y.range, "a value is a number or a name that EQU gives one");
      points.y.push_back(constantValue(value).value_or(0));
      points.ranges.push_back(point.y.range);
    }
    const auto isNumber = [](const Expression& value) { return constantValue(value).has_value(); };
    if (std::ranges::all_of(std::span(operands_).subspan(1), isNumber)) operands_.resize(1);
    if (points.x.empty() || points.x[0] != 0) {
      context_.diagnostics.report(line_.points.empty() ? line_.verbRange : line_.points[0].x.range,
                                  message::timetableStart);
    } else if (const std::optional<double> period = constantValue(operands_[0]); period && *period <= points.x.back()) {
      complain(written(0).range, "the period must be above the last time");
    }
    addPoints(std::move(points));
  }

  const Context& context_;
  OperandChecker& check_;
  const syntax::Line& line_;
  Text verbName_;
  Statement command_;
  std::vector<Expression> operands_;
};

}  // namespace

std::optional<Statement> checkCommand(const Context& context, const syntax::Line& line) {
  return line.broken ? std::nullopt : CommandChecker(context, line).run();
}

}  // namespace qsc::model
