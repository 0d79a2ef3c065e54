#include "compiler/analysis/resources.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace qsc::analysis {

using model::EntityKind;
using model::Expression;

namespace {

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

Resources::Resources(const model::Model& model, const model::EffectsByBlock& effects, const KnownValues& known)
    : effects_(effects), known_(known), takenBy_(effects.size()), freedBy_(effects.size()) {
  std::map<std::pair<EntityKind, std::optional<EntityKey>>, std::size_t> index;
  const auto indexOf = [&](const Expression& entity) {
    const auto key = known.keyOf(entity);
    const auto [entry, added] = index.emplace(std::pair(entity.entity, key), all_.size());
    if (added) all_.push_back({.kind = entity.entity, .key = key});
    if (key && (added || entity.name >= 0)) all_[entry->second].name = nameOf(model, entity, *key);
    return entry->second;
  };

  for (std::int32_t number = 1; number <= model.blockCount(); ++number) {
    const model::Effects& own = effects[number];
    if (own.takes) {
      Resource& resource = all_[takenBy_[number] = indexOf(*own.takes->entity)];
      if (resource.takes.empty()) resource.entity = own.takes->entity;
      resource.takes.push_back(number);
    }
    if (own.frees) all_[freedBy_[number] = indexOf(*own.frees->entity)].returns.push_back(number);
    if (own.interrupts != nullptr) {
      Resource& resource = all_[indexOf(*own.interrupts)];
      resource.interrupted = true;
      resource.evicts |= own.has(model::Way::Kind::Sends);
    }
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
  return effects_[block].takes ? &all_[takenBy_[block]] : nullptr;
}

bool Resources::mayReturn(std::int32_t block, const Resource& resource) const {
  if (!effects_[block].frees) return false;
  const Resource& named = all_[freedBy_[block]];
  if (named.kind != resource.kind) return false;
  return &named == &resource || !resource.key || (!named.key && resource.returnedElsewhere);
}

std::optional<double> Resources::unitsOf(const Resource& resource) const {
  if (resource.kind == EntityKind::Facility) return 1;
  std::optional<double> common;
  for (const auto* blocks : {&resource.takes, &resource.returns}) {
    for (const std::int32_t block : *blocks) {
      const model::Claim& claim = blocks == &resource.takes ? *effects_[block].takes : *effects_[block].frees;
      const auto units = claim.units != nullptr ? known_.constant(*claim.units) : 1;
      if (!units || (common && common != units)) return std::nullopt;
      common = units;
    }
  }
  return common;
}

}  // namespace qsc::analysis
