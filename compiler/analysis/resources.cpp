#include "compiler/analysis/resources.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace qsc::analysis {

using model::Block;
using model::EntityKind;
using model::Expression;
using model::Verb;

namespace {

bool takes(Verb verb) {
  return verb == Verb::Seize || verb == Verb::Preempt || verb == Verb::Enter || verb == Verb::Queue;
}
bool returns(Verb verb) { return verb == Verb::Release || verb == Verb::Leave || verb == Verb::Depart; }
bool interrupts(Verb verb) { return verb == Verb::Preempt || verb == Verb::Funavail || verb == Verb::Sunavail; }

bool hasDestination(const Block& block) {
  return std::ranges::any_of(block.operands, [](const Expression& operand) {
    return operand.kind == Expression::Kind::Entity && operand.entity == EntityKind::Block;
  });
}

std::string nameOf(const model::Model& model, const Expression& entity, const EntityKey& key) {
  if (entity.name >= 0) return model.names[entity.name].text;
  if (entity.isFixedEntity()) return model.nameOf(entity);
  return key.name >= 0 ? model.names[key.name].text : fmt::format("{}", key.number);
}

/// What is done to an entity whose number is computed may be done to `resource`.
void inherit(Resource& resource, const Resource& computed) {
  resource.takenElsewhere |= !computed.takes.empty();
  resource.returnedElsewhere |= !computed.returns.empty();
  resource.interrupted |= computed.interrupted;
  resource.evicts |= computed.evicts;
}

}  // namespace

Resources::Resources(const model::Model& model, const KnownValues& known)
    : model_(model), known_(known), ofBlock_(model.blocks.size() + 1) {
  std::map<std::pair<EntityKind, std::optional<EntityKey>>, std::size_t> index;
  const auto indexOf = [&](const Expression& entity) {
    const auto key = known.keyOf(entity);
    const auto [entry, added] = index.emplace(std::pair(entity.entity, key), all_.size());
    if (added) all_.push_back({.kind = entity.entity, .key = key});
    if (key && (added || entity.name >= 0)) all_[entry->second].name = nameOf(model, entity, *key);
    return entry->second;
  };

  for (std::int32_t number = 1; number <= model.blockCount(); ++number) {
    const Block& block = model.block(number);
    if (!takes(block.verb) && !returns(block.verb) && !interrupts(block.verb)) continue;
    ofBlock_[number] = indexOf(block.operands[0]);
    Resource& resource = all_[ofBlock_[number]];
    if (takes(block.verb)) resource.takes.push_back(number);
    if (returns(block.verb)) resource.returns.push_back(number);
    resource.interrupted |= interrupts(block.verb);
    resource.evicts |= interrupts(block.verb) && hasDestination(block);
  }
  for (const model::Failures& failures : model.failures) all_[indexOf(failures.facility)].interrupted = true;

  for (Resource& resource : all_) {
    const auto computed = index.find({resource.kind, std::nullopt});
    if (computed == index.end() || !resource.key || !known.canBeComputed(*resource.key)) continue;
    inherit(resource, all_[computed->second]);
    all_[computed->second].evicts |= resource.evicts;
  }
}

const Resource* Resources::takenBy(std::int32_t block) const {
  return block <= model_.blockCount() && takes(model_.block(block).verb) ? &all_[ofBlock_[block]] : nullptr;
}

bool Resources::mayReturn(std::int32_t block, const Resource& resource) const {
  if (block > model_.blockCount() || !returns(model_.block(block).verb)) return false;
  const Resource& named = all_[ofBlock_[block]];
  if (named.kind != resource.kind) return false;
  return &named == &resource || !resource.key || (!named.key && resource.returnedElsewhere);
}

std::optional<double> Resources::unitsOf(const Resource& resource) const {
  if (resource.kind == EntityKind::Facility) return 1;
  std::optional<double> common;
  for (const auto* blocks : {&resource.takes, &resource.returns}) {
    for (const std::int32_t block : *blocks) {
      const auto units = known_.constantOr(model_.block(block).operands[1], 1);
      if (!units || (common && common != units)) return std::nullopt;
      common = units;
    }
  }
  return common;
}

}  // namespace qsc::analysis
