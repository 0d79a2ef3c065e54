#include "compiler/analysis/branches.h"

#include <algorithm>

namespace qsc::analysis {

using abi::Attribute;
using model::Expression;
using model::Verb;
using Kind = Expression::Kind;

namespace {

bool readsEntity(const Expression& part) {
  return part.kind == Kind::Attribute && !part.operands.empty() && part.operands[0].kind == Kind::Entity;
}

/// Whether it is plain to see what the part depends on.
bool isTransparent(const Expression& part) {
  switch (part.kind) {
    case Kind::Call:
    case Kind::Routine:
    case Kind::Element:
    case Kind::WaitsAtMatch:
    case Kind::Variable:
    case Kind::Name: return false;
    default:
      return !part.isAttribute(Attribute::V) && !part.isAttribute(Attribute::BV) && !part.isAttribute(Attribute::FN);
  }
}

}  // namespace

Branches::Branches(const Survey& survey) : survey_(survey), outcomes_(survey.model, survey.known) {
  for (const model::Block& block : survey.model.blocks) {
    if (block.verb == Verb::Test) countReader(block.operands[0]);
  }
  model::forEachStatementOf(survey.model, [&](const model::Statement& statement) {
    if (statement.is(Verb::Table) || statement.is(Verb::Initial)) return;
    for (const Expression& operand : statement.operands) countReader(operand);
  });
  model::forEachExpression(survey.model, [&](const Expression& part) {
    if (!readsEntity(part)) return;
    if (const auto key = survey.known.keyOf(part.operands[0])) {
      watched_.insert(*key);
    } else {
      watchedByNumber_.insert(part.operands[0].entity);
    }
  });
}

std::optional<Branches::Subject> Branches::subjectOf(const Expression& attribute) const {
  if (!readsEntity(attribute)) return Subject{std::nullopt, attribute.attribute};
  const auto key = survey_.known.keyOf(attribute.operands[0]);
  return key ? std::optional(Subject{key, {}}) : std::nullopt;
}

void Branches::countReader(const Expression& expression) {
  std::set<Subject> subjects;
  model::forEachPart(expression, [&](const Expression& part) {
    if (part.kind != Kind::Attribute) return;
    if (const auto subject = subjectOf(part)) subjects.insert(*subject);
  });
  for (const Subject& subject : subjects) ++readers_[subject];
}

bool Branches::isWatched(const Resource& resource) const {
  return watched_.contains(*resource.key) ||
         (watchedByNumber_.contains(resource.kind) && survey_.known.canBeComputed(*resource.key));
}

bool Branches::goesEachWay(std::int32_t number, const Resource& held) {
  const model::Block& block = survey_.model.block(number);
  const std::vector<Edge>& edges = survey_.graph[number].edges;
  if (edges.empty() || std::ranges::any_of(edges, &Edge::computed)) return false;
  switch (block.verb) {
    case Verb::Seize:
    case Verb::Enter: return true;
    case Verb::Test: return !block.operands[1].present() || testGoesEachWay(block.operands[0], held);
    case Verb::Transfer:
      return std::all_of(edges.begin(), edges.end() - 1, [&](const Edge& edge) {
        return edge.kind == Edge::Kind::Choice && edge.to <= survey_.model.blockCount() &&
               canRefuse(survey_.model.block(edge.to));
      });
    default: return false;
  }
}

bool Branches::testGoesEachWay(const Expression& condition, const Resource& held) {
  return !model::anyPart(condition, [&](const Expression& part) {
    if (!isTransparent(part)) return !survey_.known.constant(part);
    if (part.kind != Kind::Attribute || part.attribute == Attribute::RN) return false;
    const auto subject = subjectOf(part);
    // What one test has found, or waited for, a second test of the same thing may be sure to find.
    if (!subject || readers_[*subject] > 1 || !varies(part)) return true;
    return subject->first && subject->first == held.key && holderDecides(condition, part);
  });
}

bool Branches::varies(const Expression& attribute) {
  switch (attribute.attribute) {
    case Attribute::P: {
      const Outcomes values = outcomes_.of(attribute);
      return values && values->size() > 1;
    }
    // These often hold a setting, or a fact that is true whenever the test is reached.
    case Attribute::X:
    case Attribute::PR:
    case Attribute::N:
    case Attribute::W:
    case Attribute::TG1: return false;
    default: return true;
  }
}

/// Whether holding the entity that the attribute reads may be enough to settle the condition.
bool Branches::holderDecides(const Expression& condition, const Expression& attribute) const {
  if (attribute.isAttribute(Attribute::SF)) return false;
  const bool comparesContent = (attribute.isAttribute(Attribute::Q) || attribute.isAttribute(Attribute::S)) &&
                               condition.kind == Kind::Binary && &condition.operands[0] == &attribute;
  const auto limit = comparesContent ? survey_.known.constant(condition.operands[1]) : std::nullopt;
  if (!limit) return true;
  const auto truthAt = [&](double content) { return fold(condition.op, content, *limit); };
  return truthAt(1) == truthAt(std::max(*limit, 1.0)) && truthAt(1) == truthAt(std::max(*limit, 1.0) + 1);
}

}  // namespace qsc::analysis
