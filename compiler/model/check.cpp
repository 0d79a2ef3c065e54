#include "compiler/model/check.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "compiler/diagnostics/model_messages.h"
#include "compiler/model/checkers.h"
#include "compiler/model/do_command.h"

namespace qsc::model {
namespace {

bool belongsToDiagram(Verb verb) {
  return verb == Verb::Pool || verb == Verb::Activity || verb == Verb::Flow || verb == Verb::When;
}

void checkLines(const Context& context) {
  Model& model = context.model;
  Statements diagram = checkActivities(context);
  // A storage may be written above the timetable that it follows.
  std::multimap<const syntax::Line*, Statement> awaitingTimetable;

  for (const syntax::Statement& statement : context.program.statements) {
    const syntax::Line& line = std::get<syntax::Line>(statement.what);
    if (categoryOf(line.verb) == language::Category::Block) {
      model.blocks.push_back(checkBlock(context, line));
      continue;
    }
    std::optional<Statement> command = belongsToDiagram(line.verb) ? std::nullopt : checkCommand(context, line);
    if (!command) continue;
    // The diagram is set up as late as it can be, so that its operands may use any EQU above the first run.
    if (runsTheModel(line.verb)) std::ranges::move(std::exchange(diagram, {}), std::back_inserter(model.commands));

    const syntax::Line* timetable =
        line.verb == Verb::Storage ? context.operands.timetableOf(OperandChecker::written(line, 0)) : nullptr;
    if (timetable != nullptr && std::less{}(&line, timetable)) {
      awaitingTimetable.emplace(timetable, std::move(*command));
      continue;
    }
    model.commands.push_back(std::move(*command));
    for (auto [storage, end] = awaitingTimetable.equal_range(&line); storage != end; ++storage) {
      model.commands.push_back(std::move(storage->second));
    }
  }
  std::ranges::move(diagram, std::back_inserter(model.commands));
}

void numberPlaces(Model& model) {
  const auto newPlace = [&](double stream) {
    model.streamOfPlace.push_back(stream >= 1 && stream <= INT_MAX ? static_cast<int>(stream) : 1);
    return static_cast<std::int32_t>(model.streamOfPlace.size() - 1);
  };
  forEachExpression(model, [&](Expression& part) {
    using enum Expression::Kind;
    if (!part.draws()) return;
    const bool namesStream = part.kind == Attribute || part.kind == Distribution || part.kind == Lookup;
    part.place = newPlace(namesStream ? constantValue(part.operands[0]).value_or(1) : 1);
  });
  for (Block& block : model.blocks) {
    if (block.place >= 0) block.place = newPlace(1);
  }
}

void checkWhole(const Context& context) {
  Model& model = context.model;
  const Range start{context.sources.files().front().offset, context.sources.files().front().offset};
  const bool hasExperiment = std::ranges::count(model.procedures, true, &Procedure::experiment) != 0;
  if (model.blocks.empty() && model.activities.empty() && !hasExperiment) {
    context.diagnostics.report(start, message::emptyModel);
  } else if (!model.hasRunLength()) {
    context.diagnostics.report(model.blocks.empty() ? start : model.blocks.front().range, message::noStart);
  }

  const auto last = std::find_if(model.commands.rbegin(), model.commands.rend(), [](const Statement& command) {
    return command.is(Verb::Start) || command.is(Verb::Run);
  });
  if (last != model.commands.rend()) last->last = true;
}

}  // namespace

bool isQFile(std::string_view path) { return path.ends_with(".q") || path.ends_with(".Q"); }

bool Model::hasRunLength() const {
  return std::ranges::any_of(commands, [](const Statement& command) {
    return command.kind == Statement::Kind::Command && runsTheModel(command.verb);
  });
}

Model check(syntax::Program program, const SourceSet& sources, Diagnostics& diagnostics) {
  Model model;
  if (program.abandoned) return model;
  if (program.dialect != syntax::Dialect::World) {
    const std::uint32_t start = sources.files().front().offset;
    diagnostics.report({start, start}, message::unsupportedDialect);
    return model;
  }
  for (syntax::Procedure& procedure : program.procedures) expandDoCommands(procedure, diagnostics);
  const Symbols symbols(program, sources, diagnostics);
  OperandChecker operands(program, symbols, sources, diagnostics, model);
  const Context context{program, symbols, sources, diagnostics, operands, model};

  checkLines(context);
  for (const syntax::Procedure& procedure : program.procedures) {
    model.procedures.push_back(checkProcedure(context, procedure));
    model.procedureNames.push_back(operands.nameId(procedure.name.text));
  }
  if (diagnostics.errorCount() != 0) return model;
  checkWhole(context);
  numberPlaces(model);
  return model;
}

}  // namespace qsc::model
