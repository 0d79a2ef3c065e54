#include "compiler/syntax/h_statements.h"

#include <utility>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/h_input_output.h"
#include "compiler/syntax/h_lines.h"
#include "compiler/syntax/h_tree.h"
#include "compiler/syntax/nodes.h"

namespace qsc::syntax::h {
namespace {

using language::Category;
using language::Verb;

Declaration::Type declaredBy(Action action) {
  if (action == Action::Integer) return Declaration::Type::Integer;
  if (action == Action::Real) return Declaration::Type::Real;
  return action == Action::Char ? Declaration::Type::Char : Declaration::Type::VaryingChar;
}

bool isNumber(const Name& label) { return label.text.find_first_not_of("0123456789") == std::string::npos; }

}  // namespace

void StatementBuilder::add(const Fields& fields, Deck& deck) {
  const Operation& operation = *fields.operation;
  if (operation.twin) {
    addTwin(fields, deck);
    return;
  }
  Line line = lineFor(fields, operation.verb);
  const bool ownsLabel = operation.action == Action::FileDef ||
                         (operation.action == Action::Verb && categoryOf(operation.verb) != Category::Command);
  if (line.label && !ownsLabel) {
    session_.add(flow_.current(), {line.label->range, Label{*line.label}});
    line.label.reset();
  }
  if (operation.verb == Verb::Equ && line.label) constants_.insert(line.label->text);
  if (!addControl(fields)) addSimple(fields, std::move(line), deck, flow_.current());
}

void StatementBuilder::addPoints(const Card& field) {
  Statements& statements = flow_.current();
  Line* owner = statements.empty() ? nullptr : std::get_if<Line>(&statements.back().what);
  if (owner == nullptr || (owner->verb != Verb::Function && !owner->broken)) {
    diagnostics_.report(field.range(), message::strayPoints);
    return;
  }
  const auto tokens = tokensOf(field, constants_, diagnostics_);
  if (!tokens || !parsePoints(*tokens, owner->points, diagnostics_)) owner->broken = true;
}

Line StatementBuilder::lineFor(const Fields& fields, Verb verb) {
  Line line{.verb = verb, .verbRange = fields.operationRange, .mode = fields.mode};
  if (!fields.label || !isNumber(*fields.label)) {
    line.label = fields.label;
    return line;
  }
  const Name& label = *fields.label;
  if (categoryOf(verb) == Category::Definition && verb != Verb::Equ) {
    line.number = literal({TokenKind::Integer, false, label.range, label.text}, diagnostics_);
  } else {
    diagnostics_.report(label.range, message::badLabel, label.text).add(message::tryDialectWorld);
  }
  return line;
}

void StatementBuilder::addTwin(const Fields& fields, Deck& deck) {
  const std::size_t errorsBefore = diagnostics_.errorCount();
  Line block = lineFor(fields, Verb::Plus);
  block.twin = fields.operation->name;
  // BFILEDEF's label names its file.
  Line inner{.verb = fields.operation->verb, .verbRange = fields.operationRange};
  if (fields.operation->action == Action::FileDef) inner.label = std::exchange(block.label, std::nullopt);
  addSimple(fields, std::move(inner), deck, block.body);
  block.broken = fields.broken || diagnostics_.errorCount() > errorsBefore;
  session_.add(flow_.current(), {fields.range, std::move(block)});
}

void StatementBuilder::addSimple(const Fields& fields, Line line, Deck& deck, Statements& into) {
  const Action action = fields.operation->action;
  if (action == Action::FileDef) {
    auto path = onlyOperand(fields, "OUT FILEDEF 'name.txt'");
    if (path && !line.label) reportForm(fields, "OUT FILEDEF 'name.txt'");
    if (path && line.label)
      session_.add(into, {fields.range, HStatement{FileDefinition{*line.label, std::move(*path)}}});
    return;
  }
  auto tokens = scan(fields);
  if (!tokens) {
    line.broken = true;
    if (action == Action::Verb) session_.add(into, {fields.range, std::move(line)});
    return;
  }

  const std::size_t errorsBefore = diagnostics_.errorCount();
  const auto addIfSound = [&](HStatement statement) {
    if (diagnostics_.errorCount() == errorsBefore) session_.add(into, {fields.range, std::move(statement)});
  };
  switch (action) {
    case Action::Verb: addLines(std::move(line), std::move(*tokens), fields.range, session_, into); break;
    case Action::Let: addAssignment(fields, std::move(*tokens), into); break;
    case Action::PutPic: addIfSound({readPutPicture(std::move(*tokens), fields.range, deck, diagnostics_)}); break;
    case Action::GetList: addIfSound({readGetList(std::move(*tokens), fields.range, diagnostics_)}); break;
    case Action::Integer:
    case Action::Real:
    case Action::Char:
    case Action::VaryingChar: addDeclarations(fields, *tokens, into); break;
    default: break;
  }
}

void StatementBuilder::addDeclarations(const Fields& fields, Tokens tokens, Statements& into) {
  const Declaration::Type type = declaredBy(fields.operation->action);
  const bool isText = type == Declaration::Type::Char || type == Declaration::Type::VaryingChar;
  const std::uint32_t length = isText && tokenAt(tokens, 0).is(TokenKind::Star) ? countIn(tokenAt(tokens, 1)) : 0;
  const std::string example = std::string(fields.operation->name) + (isText ? "*8" : "") + " &A,&B(5)";
  if (isText && length == 0) {
    reportForm(fields, example);
    return;
  }
  std::vector<Entry> entries;
  if (!parseEntries(tokens.subspan(isText ? 2 : 0), entries, diagnostics_)) return;
  if (entries.empty()) reportForm(fields, example);
  for (Entry& entry : entries) {
    Expression& variable = entry.value;
    if (!isAmpervariable(variable) || variable.operands.size() > 1) {
      diagnostics_.report(entry.range, message::statementForm, fields.operation->name, example);
      continue;
    }
    Expression size = variable.operands.empty() ? Expression{} : std::move(variable.operands[0]);
    session_.add(
        into, {entry.range, HStatement{Declaration{{variable.text, variable.range}, type, length, std::move(size)}}});
  }
}

void StatementBuilder::addAssignment(const Fields& fields, std::vector<Token> tokens, Statements& into) {
  markAssignment(tokens);
  std::vector<Entry> entries;
  if (!parseEntries(tokens, entries, diagnostics_)) return;
  if (entries.size() != 1 || !entries[0].given) {
    reportForm(fields, std::string(fields.operation->name) + " &A=&A+1");
  } else if (!isAssignable(entries[0].value)) {
    diagnostics_.report(entries[0].value.range, message::notAssignable);
  } else {
    session_.add(into, {fields.range, Assignment{std::move(entries[0].value), std::move(*entries[0].given)}});
  }
}

bool StatementBuilder::addControl(const Fields& fields) {
  const auto condition = [&] {
    return onlyOperand(fields, std::string(fields.operation->name) + " &A>0").value_or(integer(0, fields.range));
  };
  switch (fields.operation->action) {
    case Action::If: flow_.openIf(fields.range, condition()); return true;
    case Action::ElseIf: flow_.openElse(fields.range, condition()); return true;
    case Action::Else: flow_.openElse(fields.range, std::nullopt); return true;
    case Action::EndIf: flow_.closeIf(fields.range); return true;
    case Action::Do: flow_.openDo(fields.range, countOf(fields)); return true;
    case Action::EndDo: flow_.closeDo(fields.range); return true;
    case Action::Goto:
      if (const auto tokens = scan(fields)) {
        if (tokens->size() == 1 && tokens->front().is(TokenKind::Name)) {
          session_.add(flow_.current(), {fields.range, Goto{nameOf(tokens->front())}});
        } else {
          reportForm(fields, "GOTO LABEL");
        }
      }
      return true;
    default: return false;
  }
}

std::optional<std::vector<Token>> StatementBuilder::scan(const Fields& fields) {
  return fields.broken ? std::nullopt : tokensOf(fields.operands, constants_, diagnostics_);
}

std::optional<Expression> StatementBuilder::onlyOperand(const Fields& fields, Text example) {
  const auto tokens = scan(fields);
  std::vector<Entry> entries;
  if (!tokens || !parseEntries(*tokens, entries, diagnostics_)) return std::nullopt;
  if (entries.size() == 1 && entries[0].inner.empty()) return std::move(entries[0].value);
  reportForm(fields, example);
  return std::nullopt;
}

std::optional<Count> StatementBuilder::countOf(const Fields& fields) {
  auto tokens = scan(fields);
  if (!tokens) return std::nullopt;
  markAssignment(*tokens);
  std::vector<Entry> entries;
  if (!parseEntries(*tokens, entries, diagnostics_)) return std::nullopt;
  if (entries.size() < 2 || entries.size() > 3 || !entries[0].given || !isAmpervariable(entries[0].value) ||
      !entries[1].inner.empty() || !entries.back().inner.empty()) {
    reportForm(fields, "DO &I=1,10");
    return std::nullopt;
  }
  return Count{std::move(entries[0].value), std::move(*entries[0].given), std::move(entries[1].value),
               entries.size() == 3 ? std::move(entries[2].value) : integer(1, fields.range)};
}

void StatementBuilder::reportForm(const Fields& fields, Text example) {
  diagnostics_.report(fields.range, message::statementForm, fields.operation->name, example);
}

}  // namespace qsc::syntax::h
