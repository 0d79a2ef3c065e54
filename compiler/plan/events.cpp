// Which event list suits a model. These need only be good guesses: the runtime copes with any number of events.

#include <algorithm>
#include <optional>
#include <set>
#include <span>

#include "compiler/plan/plan.h"

namespace qsc::plan {
namespace {

using abi::EntityKind;
using model::Effects;
using model::EffectsByBlock;

/// A kind and a slot.
using Resource = std::pair<EntityKind, std::int32_t>;
Resource resourceOf(const model::Expression& entity) { return {entity.entity, entity.id}; }

/// What the block takes is soon freed, and until then is held only round other resources, as a waiting room is.
bool onlySurrounds(const EffectsByBlock& blocks, std::size_t take) {
  constexpr std::size_t soon = 32;
  const Resource outer = resourceOf(*blocks[take].takes->entity);
  std::set<Resource> inner;
  for (const Effects& block : std::span(blocks).subspan(take + 1, std::min(soon, blocks.size() - take - 1))) {
    if (block.takesServer()) {
      inner.insert(resourceOf(*block.takes->entity));
    } else if (block.freesServer()) {
      if (resourceOf(*block.frees->entity) == outer) return true;
      inner.erase(resourceOf(*block.frees->entity));
    } else if (block.delay != nullptr ? inner.empty() : block.work == Effects::Work::Routing) {
      break;
    }
  }
  return false;
}

/// Some block, in the order written, delays a transaction that holds no resource.
bool delaysFreely(const EffectsByBlock& blocks) {
  int held = 0;
  for (const Effects& block : blocks) {
    if (block.creates) held = 0;
    if (block.takesServer()) ++held;
    if (block.freesServer()) --held;
    if (block.delay != nullptr && held <= 0) return true;
  }
  return false;
}

/// The transactions that GENERATEs with no interval make at once.
double initialPopulation(const model::Model& model) {
  double population = 0;
  for (const model::Block& each : model.blocks) {
    const auto* generate = each.as<block::Generate>();
    if (generate != nullptr && constantValue(generate->interval) == 0)
      population += constantValue(generate->limit).value_or(0);
  }
  return population;
}

/// One for each source and each channel that serves, if nothing else makes events.
std::optional<double> mostEvents(const model::Model& model, const EffectsByBlock& blocks, const Plan& plan) {
  if (plan.traits.has(abi::Field::Holder) || !model.activities.empty() || delaysFreely(blocks) ||
      plan.computed[static_cast<std::size_t>(EntityKind::Facility)]) {
    return std::nullopt;
  }
  std::set<Resource> serving;
  for (std::size_t number = 1; number < blocks.size(); ++number) {
    if (blocks[number].takesServer() && !onlySurrounds(blocks, number))
      serving.insert(resourceOf(*blocks[number].takes->entity));
  }
  std::optional events = static_cast<double>(std::ranges::count(serving, EntityKind::Facility, &Resource::first) +
                                             std::ranges::count_if(blocks, &Effects::creates));
  const bool anyStorageServes = plan.computed[static_cast<std::size_t>(EntityKind::Storage)];
  model::forEachOf<command::Storage>(model, [&](const command::Storage& storage) {
    if (!anyStorageServes && !serving.contains(resourceOf(storage.defined))) return;
    const std::optional<double> channels = constantValue(storage.capacity);
    events = events && channels ? std::optional(*events + *channels) : std::nullopt;
  });
  return events;
}

}  // namespace

std::int32_t chooseNearEvents(const model::Model& model, const Plan& plan) {
  constexpr double crowd = 100;
  constexpr std::int32_t mostInRegisters = abi::mostNearEvents - abi::eventLanes;
  const EffectsByBlock blocks = effectsByBlock(model);
  if (delaysFreely(blocks) && initialPopulation(model) >= crowd) return 0;
  const std::optional<double> most = mostEvents(model, blocks, plan);
  if (!most) return mostInRegisters;
  const auto events = static_cast<std::int32_t>(std::clamp<double>(*most, 2, abi::mostNearEvents));
  if (events <= abi::mostScalarEvents) return events;
  return 1 + (events - 2) / abi::eventLanes * abi::eventLanes + abi::eventLanes;
}

}  // namespace qsc::plan
