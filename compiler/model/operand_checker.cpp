#include "compiler/model/operand_checker.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "compiler/diagnostics/model_messages.h"
#include "compiler/diagnostics/suggest.h"
#include "compiler/language/attributes.h"
#include "compiler/model/check.h"
#include "runtime/abi/traits.h"

namespace qsc::model {
namespace {

using abi::Attribute;
using language::Role;
using Kind = Expression::Kind;
using Written = syntax::Expression::Kind;

char letterOf(std::size_t index) { return static_cast<char>('A' + index); }

std::string alternatives(Text words) {
  std::string text;
  for (const char letter : words) text += letter == ' ' ? std::string(" or ") : std::string(1, letter);
  return text;
}

const syntax::Expression& withoutParentheses(const syntax::Expression& written) {
  return written.kind == Written::Group ? withoutParentheses(written.operands[0]) : written;
}

bool isSmall(const Expression& body) {
  constexpr int largest = 96;
  int parts = 0;
  forEachPart(body, [&](const Expression& /*part*/) { ++parts; });
  return parts <= largest;
}

Text exampleDefinition(EntityKind kind) {
  switch (kind) {
    case EntityKind::Storage: return "STORAGE 2";
    case EntityKind::Table: return "TABLE M1,10,10,20";
    case EntityKind::Matrix: return "MATRIX ,3,3";
    case EntityKind::Function: return "FUNCTION RN1,D2";
    default: return "VARIABLE P1+1";
  }
}

}  // namespace

const syntax::Expression& OperandChecker::written(const syntax::Line& line, std::size_t index) {
  static const syntax::Expression empty;
  return index < line.operands.size() ? line.operands[index] : empty;
}

bool OperandChecker::suggestAmong(Diagnostic& diagnostic, Text word, std::span<const std::string> candidates) {
  const std::optional<std::string> near = closestTo(word, candidates);
  if (near) diagnostic.add(message::similarName, *near);
  return near.has_value();
}

std::int32_t OperandChecker::nameId(const std::string& name) {
  const auto [found, fresh] = nameIds_.try_emplace(name, static_cast<std::int32_t>(model_.names.size()));
  if (fresh) model_.names.push_back({name, symbols_.hasEqu(name)});
  return found->second;
}

std::vector<Expression> OperandChecker::operandsOf(const syntax::Line& line) {
  const language::VerbSpec& spec = language::specOf(line.verb);
  const std::size_t places = spec.operands.size();
  if (line.operands.size() > places && !spec.repeats) {
    const auto extra =
        std::find_if(line.operands.begin() + static_cast<std::ptrdiff_t>(places), line.operands.end() - 1,
                     [](const syntax::Expression& each) { return each.kind != Written::Empty; });
    if (places == 0) {
      diagnostics_.report(extra->range, message::noOperands, spec.name).add(message::commentNeedsSemicolon);
    } else {
      diagnostics_.report(extra->range, message::tooManyOperands, spec.name, places,
                          places == 1 ? "operand" : "operands");
    }
  }

  std::vector<Expression> operands;
  for (std::size_t index = 0; index < std::max(places, spec.repeats ? line.operands.size() : 0); ++index) {
    operands.push_back(operand(line, index, spec.operands[std::min(index, places - 1)]));
  }
  return operands;
}

Expression OperandChecker::operand(const syntax::Line& line, std::size_t index, const language::OperandSpec& spec) {
  const syntax::Expression& given = written(line, index);
  const Text verb = language::specOf(line.verb).name;
  if (given.kind == Written::Empty) {
    if (spec.required && index > 0 && language::specOf(line.verb).repeats) {
      diagnostics_.report(given.range, message::emptyValue, index + 1, verb);
    } else if (spec.required) {
      diagnostics_.report(line.verbRange, message::missingOperand, verb, letterOf(index), spec.meaning);
    }
    return {.range = line.verbRange};
  }
  const bool bare = given.kind == Written::Name || (given.kind == Written::Attribute && given.operands.empty());
  if (bare && language::hasWord(spec.words, given.text))
    return {.kind = Kind::Word, .range = given.range, .word = given.text};

  switch (spec.role) {
    case Role::Number: return number(given);
    case Role::Value: return value(given);
    case Role::Entity:
      if (spec.entity == EntityKind::Block && !spec.required && isExcusedLabel(given)) return excusedExit(given);
      return entity(spec.entity, given);
    case Role::Word:
      diagnostics_.report(given.range, message::wrongWord, letterOf(index), verb, alternatives(spec.words));
      break;
    case Role::Own:
    case Role::Unused: break;
  }
  return {.range = given.range};
}

bool OperandChecker::isExcusedLabel(const syntax::Expression& written) const {
  return h_ == nullptr && !isQFile(sources_.files().front().name) && written.kind == Written::Name &&
         symbols_.blockLabelled(written.text) == 0 && !symbols_.isAssigned(written.text);
}

Expression OperandChecker::excusedExit(const syntax::Expression& written) {
  suggest(diagnostics_.report(written.range, message::undefinedExit, sources_.text(written.range)), written.text,
          [&] { return symbols_.labels(); });
  return entityNumbered(EntityKind::Block, value(written));
}

Expression OperandChecker::value(const syntax::Expression& written) {
  const syntax::Expression& inner = withoutParentheses(written);
  return inner.kind == Written::Name ? name(inner, true) : expression(inner);
}

Expression OperandChecker::number(const syntax::Expression& written) {
  Expression checked = value(written);
  const syntax::Expression& inner = withoutParentheses(written);
  if (checked.kind == Kind::Name && inner.kind == Written::Name) {
    warnOfNoValue(diagnostics_.report(inner.range, message::systemNumber, sources_.text(inner.range)), inner);
  }
  return checked;
}

void OperandChecker::warnOfNoValue(Diagnostic& diagnostic, const syntax::Expression& written) {
  const Text spelling = sources_.text(written.range);
  if (symbols_.definition(EntityKind::Function, written.text) != nullptr) {
    diagnostic.add(message::meantAttribute, "FN", spelling);
  } else if (const std::optional<Verb> verb = symbols_.definedBy(EntityKind::Variable, written.text)) {
    diagnostic.add(message::meantAttribute, verb == Verb::Bvariable ? "BV" : "V", spelling);
  } else if (!suggest(diagnostic, written.text, [&] { return symbols_.assignedNames(); })) {
    diagnostic.add(message::defineName, spelling);
  }
}

const Locals::Local* OperandChecker::local(const std::string& name) const {
  if (locals_ == nullptr) return nullptr;
  const auto found = locals_->byName.find(name);
  return found == locals_->byName.end() ? nullptr : &found->second;
}

Expression OperandChecker::variable(const std::string& name, Range range) {
  return {.kind = Kind::Variable, .range = range, .id = nameId(name)};
}

Expression OperandChecker::name(const syntax::Expression& written, bool whole) {
  if (h_ != nullptr) return hName(written);
  if (const Locals::Local* found = local(written.text)) {
    if (found->matrix) diagnostics_.report(written.range, message::matrixAsValue, sources_.text(written.range));
    return {.kind = Kind::Local, .range = written.range, .id = found->index};
  }
  if (const std::int32_t block = symbols_.blockLabelled(written.text)) return numberAt(written.range, block);
  if (symbols_.isAssigned(written.text)) return variable(written.text, written.range);
  if (whole) return {.kind = Kind::Name, .range = written.range, .id = nameId(written.text)};
  warnOfNoValue(diagnostics_.report(written.range, message::noValue, sources_.text(written.range)), written);
  return variable(written.text, written.range);
}

Expression OperandChecker::target(const syntax::Expression& written) {
  return written.kind == Written::Name && local(written.text) == nullptr ? variable(written.text, written.range)
                                                                         : expression(written);
}

Expression OperandChecker::text(const std::string& text, Range range) {
  const auto [found, fresh] = stringIds_.try_emplace(text, static_cast<std::int32_t>(model_.strings.size()));
  if (fresh) model_.strings.push_back(text);
  return {.kind = Kind::String, .range = range, .id = found->second};
}

Expression OperandChecker::expression(const syntax::Expression& written) {
  switch (written.kind) {
    case Written::Empty: return {.range = written.range};
    case Written::Integer:
    case Written::Real: return numberAt(written.range, written.number, written.kind == Written::Integer);
    case Written::String: return text(written.text, written.range);
    case Written::Name: return name(written, false);
    case Written::Attribute: return h_ != nullptr ? hAttribute(written) : attribute(written);
    case Written::Call: return call(written);
    case Written::Element: return h_ != nullptr ? ampervariable(written) : subscript(written);
    case Written::Group: return expression(written.operands[0]);
    case Written::Unary:
    case Written::Binary: break;
  }
  Expression left = expression(written.operands[0]);
  Expression result = written.kind == Written::Unary
                          ? wrap(Kind::Unary, std::move(left))
                          : combine(written.op, std::move(left), expression(written.operands[1]));
  result.op = written.op;
  result.range = written.range;
  result.integer = result.integer || written.op == Operator::Not;
  return h_ != nullptr ? hOperation(std::move(result)) : result;
}

Expression OperandChecker::attribute(const syntax::Expression& written) {
  const language::AttributeSpec& spec = *language::findAttribute(written.text);
  Expression read{
      .kind = Kind::Attribute, .range = written.range, .integer = spec.integer, .attribute = spec.attribute};
  if (spec.subject == language::Subject::None) return read;
  const syntax::Expression& subject = written.operands[0];
  if (spec.subject == language::Subject::Stream) {
    read.operands.push_back(number(subject));
    read.place = unnumberedPlace;
    return read;
  }

  switch (spec.attribute) {
    case Attribute::V:
    case Attribute::BV:
    case Attribute::FN: return computedValue(spec.attribute, subject, written.range);
    case Attribute::MX:
      return element(entity(spec.entity, subject, written.type), std::span(written.operands).subspan(1), written.range);
    case Attribute::MP: {
      Expression parameter = attributeOf(Attribute::P, entity(spec.entity, subject, written.type));
      parameter.range = written.range;
      read.attribute = Attribute::AC1;
      return combine(Operator::Subtract, read, std::move(parameter));
    }
    default: read.operands.push_back(entity(spec.entity, subject, written.type)); return read;
  }
}

Expression OperandChecker::functionValue(const syntax::Expression& written) {
  return computedValue(Attribute::FN, written, written.range);
}

Expression OperandChecker::computedValue(Attribute attribute, const syntax::Expression& subject, Range range) {
  constexpr int deepestCopy = 16;
  const EntityKind kind = language::specOf(attribute).entity;
  const bool plainName =
      subject.kind == Written::Name && local(subject.text) == nullptr && !symbols_.isAssigned(subject.text);
  const Symbols::Definition* definition = plainName ? symbols_.definition(kind, subject.text) : nullptr;
  if (h_ != nullptr && subject.kind == Written::Integer)
    definition = symbols_.definition(kind, keyOfNumber(subject.number));
  const ValueType type = attribute == Attribute::BV ? booleanType : arithmeticType;
  // A use that is replaced by a copy still counts when names are numbered.
  if (h_ != nullptr && !h_->settled()) definition = nullptr;

  if (definition != nullptr && definition->count == 1 && definition->precedesRuns && bodyDepth_ < deepestCopy) {
    const Verb verb = definition->line->verb;
    const bool hasBody = verb != Verb::Sequence && verb != Verb::Timetable;
    if (hasBody && (verb == Verb::Bvariable) == (attribute == Attribute::BV)) {
      const Expression& body = bodyOf(*definition->line);
      if (body.present() && isSmall(body)) return body;
    }
  }
  Expression read = attributeOf(attribute, entity(kind, subject, type));
  read.range = range;
  return read;
}

const Expression& OperandChecker::bodyOf(const syntax::Line& definition) {
  const auto [found, fresh] = bodies_.try_emplace(&definition);
  Expression& body = found->second;
  if (!fresh || definition.broken) return body;

  // A definition sees none of the locals of a procedure that uses it.
  const Locals* const outer = std::exchange(locals_, nullptr);
  const bool outerIntegers = std::exchange(integersOnly_, definition.verb == Verb::Variable);
  ++bodyDepth_;
  Expression checked = definition.verb == Verb::Function ? functionBody(definition) : operandsOf(definition)[0];
  if (definition.verb == Verb::Bvariable) checked = combine(Operator::NotEqual, checked, numberAt(checked.range, 0));
  if (h_ != nullptr) checked = hBody(definition.verb, std::move(checked));
  --bodyDepth_;
  integersOnly_ = outerIntegers;
  locals_ = outer;
  return body = std::move(checked);
}

Expression OperandChecker::element(Expression matrix, std::span<const syntax::Expression> indices, Range range) {
  constexpr std::size_t mostIndices = 6;
  if (indices.empty() || indices.size() > mostIndices) diagnostics_.report(range, message::matrixNeedsIndices);
  Expression cell = wrap(Kind::Element, std::move(matrix));
  cell.range = range;
  for (const syntax::Expression& index : indices) cell.operands.push_back(number(index));
  return cell;
}

Expression OperandChecker::subscript(const syntax::Expression& written) {
  const Range nameRange = rangeOfName(written);
  const Locals::Local* found = local(written.text);
  if (found != nullptr && found->matrix) {
    return element({.kind = Kind::Local, .range = nameRange, .id = found->index}, written.operands, written.range);
  }
  // An argument that is no matrix may hold a global one's number.
  const syntax::Expression matrix{.kind = Written::Name, .range = nameRange, .text = written.text};
  return element(entity(EntityKind::Matrix, matrix), written.operands, written.range);
}

Expression OperandChecker::entity(EntityKind kind, const syntax::Expression& written, ValueType type) {
  const syntax::Expression& inner = withoutParentheses(written);
  if (inner.kind == Written::Empty) return {.range = written.range};
  if (h_ != nullptr && kind != EntityKind::Block)
    return hEntity(kind, inner, type != ValueType::Unstated ? type : written.namedType);
  if (h_ != nullptr && (inner.text == syntax::thisBlock || inner.text.starts_with('&')))
    return entityNumbered(kind, value(inner));
  if (inner.kind == Written::Name && local(inner.text) == nullptr) return entityNamed(kind, {inner.text, inner.range});
  return entityNumbered(kind, value(inner));
}

Expression OperandChecker::entityNumbered(EntityKind kind, Expression number, ValueType type) {
  if (h_ != nullptr && kind != EntityKind::Block) return hNumbered(kind, std::move(number), type, {});
  if (const std::optional<double> constant = constantValue(number)) {
    const double whole = std::trunc(*constant);
    if (kind == EntityKind::Block && (whole < 1 || whole > symbols_.blockCount())) {
      diagnostics_.report(number.range, message::noSuchBlock, *constant, symbols_.blockCount());
    } else if (whole < 1) {
      diagnostics_.report(number.range, message::badEntityNumber, nounFor(kind), *constant);
    } else if (needsDefinition(kind) && !symbols_.hasNumberedDefinition(kind) && whole < abi::firstSystemNumber) {
      diagnostics_.report(number.range, message::undefinedEntity, nounFor(kind), sources_.text(number.range));
    } else if (kind == EntityKind::Block || whole < abi::firstSystemNumber) {
      return fixedEntity(kind, number.range, -1, static_cast<std::int64_t>(whole));
    }
  }
  Expression computed = wrap(Kind::Entity, std::move(number));
  computed.entity = kind;
  return computed;
}

Expression OperandChecker::entityNamed(EntityKind kind, const syntax::Name& name, ValueType type) {
  if (h_ != nullptr && kind != EntityKind::Block)
    return hEntity(kind, {.kind = Written::Name, .range = name.range, .text = name.text}, type);
  const std::int32_t block = symbols_.blockLabelled(name.text);
  if (block == 0 && symbols_.isAssigned(name.text)) {
    Expression computed = entityNumbered(kind, variable(name.text, name.range));
    computed.name = nameId(name.text);
    return computed;
  }
  if (kind == EntityKind::Block && block == 0) {
    const Text spelling = sources_.text(name.range);
    suggest(diagnostics_.report(name.range, message::undefinedLabel, spelling), name.text,
            [&] { return symbols_.labels(); });
    return fixedEntity(kind, name.range, -1, 1);
  }
  if (kind == EntityKind::Block) return fixedEntity(kind, name.range, -1, block);
  requireDefinition(kind, name);
  return fixedEntity(kind, name.range, nameId(name.text), block);
}

void OperandChecker::requireDefinition(EntityKind kind, const syntax::Name& name) {
  const Symbols::Definition* definition = symbols_.definition(kind, name.text);
  const Text spelling = sources_.text(name.range);
  if (definition != nullptr && definition->line->verb == Verb::Pool &&
      written(*definition->line, 0).text == "UNLIMITED") {
    diagnostics_.report(name.range, message::unlimitedPoolRead, spelling);
  }
  // A line that could not be read counts as a block, and may have been the definition.
  const bool excused = symbols_.isBroken(name.text);
  if (definition != nullptr || !needsDefinition(kind) || excused) return;
  Diagnostic& diagnostic = diagnostics_.report(name.range, message::undefinedEntity, nounFor(kind), spelling);
  if (!suggest(diagnostic, name.text, [&] { return symbols_.definedNames(kind); })) {
    diagnostic.add(message::defineEntity, spelling, exampleDefinition(kind));
  }
}

Expression OperandChecker::fixedEntity(EntityKind kind, Range range, std::int32_t name, std::int64_t number) {
  Expression fixed{
      .kind = Kind::Entity, .range = range, .id = static_cast<std::int32_t>(number), .name = name, .entity = kind};
  if (kind == EntityKind::Block) return fixed;
  std::vector<abi::SlotDescription>& slots = model_.slots[static_cast<std::size_t>(kind)];
  const auto [found, fresh] = slotIds_[static_cast<std::size_t>(kind)].try_emplace(
      number != 0 ? number : -1 - name, static_cast<std::int32_t>(slots.size()));
  if (fresh) slots.push_back({name, number});
  if (name >= 0) slots[found->second].name = name;
  fixed.id = found->second;
  return fixed;
}

Expression OperandChecker::delay(const syntax::Line& line, Expression mean, Expression spread) {
  if (!mean.present()) mean = numberAt(line.verbRange, 0);
  if (!spread.present()) return mean;
  const syntax::Expression& modifier = written(line, 1);
  const bool isFunction = modifier.kind == Written::Attribute && modifier.text == "FN";
  if (h_ != nullptr && !isFunction && constantValue(spread) == 0) return mean;
  // The integer clock truncates the product, not the function's value.
  if (isFunction && isClassic() && spread.kind == Kind::Math) spread = Expression(spread.operands[0]);
  Expression time = combine(Operator::Multiply, std::move(mean), std::move(spread));
  time.range = {line.operands[0].range.begin, modifier.range.end};
  if (line.operands[0].kind == Written::Empty) time.range = modifier.range;
  if (isFunction) return time;
  time.kind = Kind::Spread;
  time.place = unnumberedPlace;
  return time;
}

const syntax::Line* OperandChecker::timetableOf(const syntax::Expression& written) const {
  const syntax::Expression& inner = withoutParentheses(written);
  if (inner.kind != Written::Attribute || inner.text != "FN" || inner.operands[0].kind != Written::Name) return nullptr;
  const Symbols::Definition* definition = symbols_.definition(EntityKind::Function, inner.operands[0].text);
  return definition != nullptr && definition->line->verb == Verb::Timetable ? definition->line : nullptr;
}

std::optional<double> OperandChecker::constant(const syntax::Expression& written, Text what) {
  const std::optional<double> number = constantValue(value(written));
  if (!number) diagnostics_.report(written.range, message::numberExpected, what);
  return number;
}

void OperandChecker::forbidTransaction(const Expression& operand, Text verb) {
  forEachPart(operand, [&](const Expression& part) {
    if (part.isAttribute(Attribute::P)) {
      diagnostics_.report(part.range, message::noTransactionYet, verb, sources_.text(part.range));
    }
  });
}

}  // namespace qsc::model
