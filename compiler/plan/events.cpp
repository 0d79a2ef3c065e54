// Which event list suits a model. These need only be good guesses: the runtime copes with any number of events.

#include <algorithm>
#include <optional>
#include <set>

#include "compiler/plan/plan.h"

namespace qsc::plan {
namespace {

using abi::EntityKind;
using model::Block;
using model::Verb;

bool takes(const Block& block) {
  return block.verb == Verb::Seize || block.verb == Verb::Preempt || block.verb == Verb::Enter;
}
bool frees(const Block& block) { return block.verb == Verb::Release || block.verb == Verb::Leave; }

/// A kind and a slot.
using Resource = std::pair<EntityKind, std::int32_t>;
Resource resourceOf(const model::Expression& entity) { return {entity.entity, entity.id}; }

/// What the block takes is soon freed, and until then is held only round other resources, as a waiting room is.
bool onlySurrounds(const model::Model& model, std::int32_t take) {
  constexpr std::int32_t soon = 32;
  const Resource outer = resourceOf(model.block(take).operands[0]);
  std::set<Resource> inner;
  for (std::int32_t number = take + 1; number <= std::min(take + soon, model.blockCount()); ++number) {
    const Block& block = model.block(number);
    if (takes(block)) {
      inner.insert(resourceOf(block.operands[0]));
    } else if (frees(block)) {
      if (resourceOf(block.operands[0]) == outer) return true;
      inner.erase(resourceOf(block.operands[0]));
    } else if (block.verb == Verb::Advance ? inner.empty() : block.verb == Verb::Transfer || block.verb == Verb::Test) {
      break;
    }
  }
  return false;
}

/// Some ADVANCE, in the order written, delays a transaction that holds no resource.
bool delaysFreely(const model::Model& model) {
  int held = 0;
  for (const Block& block : model.blocks) {
    if (block.verb == Verb::Generate) held = 0;
    if (takes(block)) ++held;
    if (frees(block)) --held;
    if (block.verb == Verb::Advance && held <= 0) return true;
  }
  return false;
}

/// The transactions that GENERATEs with no interval make at once.
double initialPopulation(const model::Model& model) {
  double population = 0;
  for (const Block& block : model.blocks) {
    if (block.verb == Verb::Generate && (!block.operands[0].present() || constantValue(block.operands[0]) == 0))
      population += constantValue(block.operands[3]).value_or(0);
  }
  return population;
}

/// One for each source and each channel that serves, if nothing else makes events.
std::optional<double> mostEvents(const model::Model& model, const Plan& plan) {
  if (plan.traits.has(abi::Field::Holder) || !model.activities.empty() || delaysFreely(model) ||
      plan.computed[static_cast<std::size_t>(EntityKind::Facility)]) {
    return std::nullopt;
  }
  std::set<Resource> serving;
  for (std::int32_t number = 1; number <= model.blockCount(); ++number) {
    const Block& block = model.block(number);
    if (takes(block) && !onlySurrounds(model, number)) serving.insert(resourceOf(block.operands[0]));
  }
  std::optional events = static_cast<double>(std::ranges::count(serving, EntityKind::Facility, &Resource::first) +
                                             std::ranges::count(model.blocks, Verb::Generate, &Block::verb));
  const bool anyStorageServes = plan.computed[static_cast<std::size_t>(EntityKind::Storage)];
  forEachStatementOf(model, [&](const model::Statement& statement) {
    if (!statement.is(Verb::Storage) || !(anyStorageServes || serving.contains(resourceOf(statement.operands[0]))))
      return;
    const std::optional<double> channels = constantValue(statement.operands[1]);
    events = events && channels ? std::optional(*events + *channels) : std::nullopt;
  });
  return events;
}

}  // namespace

std::int32_t chooseNearEvents(const model::Model& model, const Plan& plan) {
  constexpr double crowd = 100;
  constexpr std::int32_t mostInRegisters = abi::mostNearEvents - abi::eventLanes;
  if (delaysFreely(model) && initialPopulation(model) >= crowd) return 0;
  const std::optional<double> most = mostEvents(model, plan);
  if (!most) return mostInRegisters;
  const auto events = static_cast<std::int32_t>(std::clamp<double>(*most, 2, abi::mostNearEvents));
  if (events <= abi::mostScalarEvents) return events;
  return 1 + (events - 2) / abi::eventLanes * abi::eventLanes + abi::eventLanes;
}

}  // namespace qsc::plan
