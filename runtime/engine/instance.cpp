#include "runtime/engine/instance.h"

#include <algorithm>

#include "runtime/engine/movement.h"
#include "runtime/engine/processes.h"

namespace qsc::runtime {
namespace {

std::span<const abi::SlotDescription> slotsOf(const abi::Description& model, EntityKind kind) {
  return model.slots[static_cast<std::size_t>(kind)];
}

template <class... Kinds>
auto tablesOf(Instance& run, const abi::Description& model,
              std::type_identity<std::tuple<EntityTable<Kinds>...>> /*kinds*/) {
  return std::tuple(EntityTable<Kinds>(run.fixed<Kinds>(), slotsOf(model, Kinds::kind))...);
}

std::size_t blocksIf(bool needed) { return needed ? static_cast<std::size_t>(qscTraits.blocks) + 1 : 0; }

}  // namespace

void Names::number(std::int32_t name) {
  names_[name].systemNumber = abi::firstSystemNumber + std::ssize(inOrderOfUse_);
  if (inOrderOfUse_.empty()) inOrderOfUse_.reserve(names_.size());
  inOrderOfUse_.push_back(name);
}

std::int32_t SlotIndex::find(Count number, const Names& names) {
  if (byKey_.empty()) {
    for (std::int32_t slot = 0; slot < std::ssize(slots_); ++slot) {
      byKey_[slots_[slot].number != 0 ? slots_[slot].number : -1 - slots_[slot].name] = slot;
    }
  }
  const std::int32_t name = names.withNumber(number);
  const auto found = byKey_.find(name >= 0 ? -1 - name : number);
  return found == byKey_.end() ? -1 : found->second;
}

void* Instance::operator new(std::size_t size, std::align_val_t alignment) {
  auto* memory = static_cast<std::byte*>(::operator new(size + Layout::size(), alignment));
  Layout::construct(memory + size);
  return memory;
}

void Instance::operator delete(void* memory, std::align_val_t alignment) {
  Layout::destroy(static_cast<std::byte*>(memory) + sizeof(Instance));
  ::operator delete(memory, alignment);
}

Instance::Instance(const abi::Description& description, const Settings& chosen, Observer& watcher)
    : budget(chosen.maxMemory),
      transactions(budget, qscTraits.transactionSize),
      entries(fixed<Count>()),
      contents(blocksIf(qscTraits.countsContents)),
      blockRetries(blocksIf(qscTraits.retries(EntityKind::Block))),
      sources(blocksIf(true)),
      draws(chosen.generator, {chosen.seed, chosen.replication}, fixed<Draws::Place>(), description.streamOfPlace,
            budget),
      future(budget),
      retries(budget),
      paper(chosen.generator == abi::Generator::Native ? std::max(1, qscTraits.ticksPerUnit) : 0),
      names(description.names.size()),
      entities(tablesOf(*this, description, std::type_identity<decltype(entities)>{})),
      parameterSlots(slotsOf(description, EntityKind::Parameter)),
      activities(description.activities.size()),
      strings(description.strings, budget),
      stackBase(reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0))),
      model(description),
      settings(chosen),
      observer(watcher) {
  // A poll costs as much as there are blocks, and must come often enough to keep a small limit on steps.
  constexpr Count usualPeriod = 8192;
  watchdog.period = std::min(std::max(usualPeriod, Count{4} * qscTraits.blocks), settings.maxSteps / 8 + 1);
  if (settings.watchEveryMove) watchdog.period = 1;
  fuel = watchdog.period;
  if (qscTraits.gpssH) clearScan(*this);
}

Instance::~Instance() {
  if (!qscTraits.has(Field::Extras)) return;
  forEachTransaction([](Transaction& transaction) { delete transaction.extrasIfAny(); });
}

std::string Instance::nameOf(const Entity& entity) const {
  return entity.name >= 0 ? model.names[entity.name].text : std::to_string(entity.number);
}

std::string Instance::nameOf(EntityKind kind, const Entity& entity) const {
  const abi::TypeSet& types = qscTraits.types[static_cast<std::size_t>(kind)];
  if (entity.name >= 0 || types.size() < 2) return nameOf(entity);
  return abi::prefixOf(kind, types.typeAt(entity.number)) + std::to_string(types.numberAt(entity.number));
}

Time Instance::sparedPeriodStart(const Entity& entity) const {
  const auto found = sparedSince.find(&entity);
  return found == sparedSince.end() ? periodStart : found->second;
}

std::string Instance::describe(EntityKind kind, const Entity& entity) const {
  return std::string(nounFor(kind)) + " " + (entity.name >= 0 ? "`" + nameOf(entity) + "`" : nameOf(kind, entity));
}

void Instance::resetStatistics() {
  std::erase_if(sparedSince, [&](const auto& entry) { return !spared.contains(entry.first); });
  for (const Entity* entity : spared) sparedSince.emplace(entity, periodStart);
  periodStart = now;
  std::ranges::fill(entries, 0);
  forEachTransaction([&](const Transaction& transaction) {
    if (!transaction.is(Transaction::Agent)) ++entries[transaction.current];
  });
  forEachTable([&](auto& each) {
    each.forEach([&](auto& entity) {
      if constexpr (requires { entity.resetStatistics(now); }) {
        if (!spared.contains(&entity)) entity.resetStatistics(now);
      }
    });
  });
  for (Level& activity : activities) activity.restart(now);
  spared.clear();
  steps = {};
  watchdog.entries = -1;
}

void Instance::clear(bool zeroValues) {
  forEachTransaction([&](Transaction& transaction) {
    if (qscTraits.has(Field::Subscriptions)) retries.abandon(transaction);
    recycle(*this, transaction);
  });
  active = nullptr;
  current.clear();
  future.clear();
  if (qscTraits.gpssH) clearScan(*this);
  batches.clear();
  clockWaits.forget();
  std::ranges::fill(contents, 0);
  std::ranges::fill(sources, Source{});
  std::ranges::fill(activities, Level{});
  for (Process& process : processes) process.agent = nullptr;
  now = 0;
  lastNumber = lastActivityNumber = terminationCount = 0;
  integrationStep = 0;

  forEachTable([](auto& each) {
    each.forEach([](auto& entity) {
      if constexpr (requires { entity.clear(); }) entity.clear();
    });
  });
  table<Function>().forEach([&](Function& function) { followTimetable(*this, function); });
  if (zeroValues) {
    table<Switch>().forEach([&](Switch& each) { each.set = each.set && spared.contains(&each); });
    table<Savevalue>().forEach([&](Savevalue& each) {
      if (!spared.contains(&each)) each.value = qscInteger(0);
    });
    table<Matrix>().forEach([&](Matrix& each) {
      if (!spared.contains(&each) && !isArray(each)) std::ranges::fill(each.cells, qscInteger(0));
    });
  }
  spared.clear();
  resetStatistics();
}

}  // namespace qsc::runtime
