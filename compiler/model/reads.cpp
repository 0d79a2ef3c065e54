#include "compiler/model/reads.h"

#include <algorithm>
#include <utility>

namespace qsc::model {

bool Reads::add(const Reads& other) {
  const Reads before = *this;
  clock = clock || other.clock;
  averages = averages || other.averages;
  integrated = integrated || other.integrated;
  changingName = changingName || other.changingName;
  acts = acts || other.acts;
  if (fileColumn < 0) fileColumn = other.fileColumn;
  return *this != before;
}

ReadIndex::ReadIndex(const Model& model)
    : names_(model.names.size()),
      procedures_(model.procedures.size()),
      functions_(model.slotsOf(EntityKind::Function).size() + 1),
      variables_(model.slotsOf(EntityKind::Variable).size() + 1) {
  noteNames(model);
  // A round carries a fact at least one call further. So few keep the time linear.
  constexpr int mostRounds = 32;
  for (int round = 0; round < mostRounds; ++round) {
    if (!noteDefinitions(model)) return;
  }
  Reads any;
  for (const auto* all : {&procedures_, &functions_, &variables_}) {
    for (const Reads& each : *all) any.add(each);
  }
  for (auto* all : {&procedures_, &functions_, &variables_}) std::ranges::fill(*all, any);
}

void ReadIndex::noteNames(const Model& model) {
  std::vector<bool> hasEqu(names_.size());
  forEachStatementOf(model, [&](const Statement& statement) {
    if (statement.operands.empty() || statement.operands[0].kind != Expression::Kind::Variable) return;
    const std::int32_t name = statement.operands[0].id;
    if (statement.is(Verb::Integrate)) names_[name].integrated = true;
    if (statement.kind == Statement::Kind::Assign || (statement.is(Verb::Equ) && hasEqu[name]))
      names_[name].changingName = true;
    if (statement.is(Verb::Equ)) hasEqu[name] = true;
  });
}

bool ReadIndex::noteDefinitions(const Model& model) {
  bool learnt = false;
  const auto learn = [&](Reads& known, const Reads& found) { learnt = known.add(found) || learnt; };
  for (std::size_t index = 0; index < procedures_.size(); ++index) {
    forEachStatement(model.procedures[index].body,
                     [&](const Statement& statement) { learn(procedures_[index], ofStatement(statement)); });
  }
  forEachStatementOf(model, [&](const Statement& statement) {
    const bool isFunction = statement.is(Verb::Function) || statement.is(Verb::Sequence);
    if (!isFunction && !statement.is(Verb::Variable) && !statement.is(Verb::Fvariable) &&
        !statement.is(Verb::Bvariable))
      return;
    const Expression& defined = statement.operands[0];
    Reads found = statement.is(Verb::Sequence) ? Reads{.acts = true} : of(statement.operands[1]);
    if (statement.is(Verb::Sequence) && statement.id < 0 && defined.isFixedEntity()) found.fileColumn = defined.id;
    std::vector<Reads>& known = isFunction ? functions_ : variables_;
    if (defined.isFixedEntity()) learn(known[defined.id], found);
    found.fileColumn = -1;
    learn(known.back(), found);
  });
  return learnt;
}

Reads ReadIndex::ofStatement(const Statement& statement) const {
  Reads found;
  for (const Expression& operand : statement.operands) found.add(of(operand));
  if (statement.kind == Statement::Kind::Assign) {
    const Expression& target = statement.operands[0];
    const Expression& holder = target.kind == Expression::Kind::Element ? target.operands[0] : target;
    found.acts = found.acts || holder.kind != Expression::Kind::Local;
  }
  found.acts = found.acts || statement.kind == Statement::Kind::Command;
  return found;
}

Reads ReadIndex::ofPart(const Expression& part) const {
  using enum abi::Attribute;
  if (part.kind == Expression::Kind::Variable) return names_[part.id];
  if (part.kind == Expression::Kind::Call) return procedures_[part.id];
  if (part.kind == Expression::Kind::Routine) return {.acts = part.routine >= abi::Routine::Close};
  if (part.draws() || part.kind != Expression::Kind::Attribute) return {.acts = part.draws()};
  if (part.attribute == FN || part.attribute == V || part.attribute == BV) {
    const std::vector<Reads>& known = part.attribute == FN ? functions_ : variables_;
    return part.operands[0].isFixedEntity() ? known[part.operands[0].id] : known.back();
  }
  constexpr std::array averages{FR, FT, SA, SR, ST, QA, QT, QX, CA, CT};
  return {.clock = part.attribute == AC1 || part.attribute == C1 || part.attribute == M1,
          .averages = std::ranges::count(averages, part.attribute) != 0};
}

Reads ReadIndex::of(const Expression& expression) const {
  Reads found;
  forEachPart(expression, [&](const Expression& part) { found.add(ofPart(part)); });
  return found;
}

}  // namespace qsc::model
