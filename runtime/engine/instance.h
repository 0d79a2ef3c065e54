#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "runtime/abi/description.h"
#include "runtime/engine/clock_waits.h"
#include "runtime/engine/draws.h"
#include "runtime/engine/entity_table.h"
#include "runtime/engine/fixed_state.h"
#include "runtime/engine/h_scan.h"
#include "runtime/engine/names.h"
#include "runtime/engine/observer.h"
#include "runtime/engine/settings.h"
#include "runtime/engine/string_store.h"
#include "runtime/entities/collections.h"
#include "runtime/entities/computed.h"
#include "runtime/entities/facility.h"
#include "runtime/entities/queue.h"
#include "runtime/entities/storage.h"
#include "runtime/entities/stored.h"
#include "runtime/kernel/error.h"
#include "runtime/kernel/future_events.h"
#include "runtime/kernel/paper_time.h"

namespace qsc::runtime {

class Lists;
struct Streams;

struct Source {
  Count made = 0;
  bool primed = false;
  bool timer = false;  ///< It is only there to end the run.
};

/// TRANSFER BOTH or ALL, while it tries its destinations.
struct Trial {
  bool underWay = false;
  BlockNumber origin = 0;
  BlockNumber last = 0;
  Count step = 0;
};

/// The members of an assembly set that wait in an ASSEMBLE, GATHER or MATCH.
struct Batch {
  Count missing = 0;
  Chain members;
};
struct BatchKey {
  BlockNumber block = 0;
  Count set = 0;

  bool operator==(const BatchKey&) const = default;
  std::size_t operator()(const BatchKey& key) const noexcept { return key.set + (std::size_t{1} << 40U) * key.block; }
};

/// Timed work that goes on for ever. Each run after a CLEAR gives it a new agent.
struct Process {
  BlockNumber entry = 0;
  Count rank = 0;
  Entity* subject = nullptr;
  bool byBusyTime = false;
  Transaction* agent = nullptr;
};

struct ContinuousVariable {
  struct Threshold {
    Formula level = nullptr;
    BlockNumber block = 0;
  };
  std::int32_t name = 0;
  Formula derivative = nullptr;
  Site site = 0;
  bool integrating = true;
  std::vector<Threshold> thresholds;
};

/// What the fixed step does to events, summed over the measuring period.
struct StepTotals {
  Count events = 0;
  Count late = 0;
  Count shared = 0;
  Count delays = 0;
  double lateness = 0;
  double delayTime = 0;
  Count inThisTick = 0;
  bool tickIsShared = false;
  Time lastDue = -1;
};

/// Tells a run that is stuck from one that is busy.
struct Watchdog {
  Count period = 0;
  Time clock = -1;
  Count entries = -1;
  Count stillSteps = 0;
  Count idleSteps = 0;
};

/// Stands in for START's count while nothing counts down.
inline constexpr Count uncounted = Count{1} << 62;

/// All the state of one run. Its fixed arrays follow it in memory, so it can only be made with `new`.
struct alignas(FixedLayout<>::alignment) Instance {
  using Layout = FixedLayout<Count, Facility, Storage, Queue, Table, UserChain, TransactionGroup, NumericGroup, Switch,
                             Savevalue, Matrix, Function, Variable, Draws::Place>;

  static void* operator new(std::size_t size, std::align_val_t alignment);
  static void operator delete(void* memory, std::align_val_t alignment);

  Instance(const abi::Description& description, const Settings& chosen, Observer& watcher);
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  ~Instance();

  /// The same as `entries`, a table's `fixed` or the places of `draws`, but found with no load once it is inlined.
  template <class T>
  std::span<T> fixed() {
    return Layout::arrayIn<T>(reinterpret_cast<std::byte*>(this + 1));
  }

  template <class T>
  EntityTable<T>& table() {
    return std::get<EntityTable<T>>(entities);
  }

  template <class Visit>
  void forEachTable(const Visit& visit) {
    std::apply([&](auto&... tables) { (visit(tables), ...); }, entities);
  }

  /// Agents included.
  template <class Visit>
  void forEachTransaction(const Visit& visit) const {
    transactions.forEach([&](std::byte* cell) {
      auto& transaction = *reinterpret_cast<Transaction*>(cell);
      if (transaction.where != Where::Free) visit(transaction);
    });
  }

  /// "facility `BARBER`", or "facility 3".
  [[nodiscard]] std::string describe(EntityKind kind, const Entity& entity) const;
  [[nodiscard]] std::string nameOf(const Entity& entity) const;
  /// With its type, if it has no name and GPSS/H's types share the kind's numbers.
  [[nodiscard]] std::string nameOf(EntityKind kind, const Entity& entity) const;

  /// When the entity's measuring period began.
  [[nodiscard]] Time periodStartOf(const Entity& entity) const {
    return qscTraits.gpssH && !sparedSince.empty() ? sparedPeriodStart(entity) : periodStart;
  }
  [[nodiscard]] Time sparedPeriodStart(const Entity& entity) const;
  /// It holds one of GPSS/H's arrays of ampervariables.
  [[nodiscard]] bool isArray(const Entity& entity) const {
    return entity.name >= 0 && model.names[entity.name].text.starts_with('&');
  }

  void resetStatistics();
  void clear(bool zeroValues);

  Time now = 0;
  Time horizon = never;  ///< The clock can move this far with nothing else to see to.
  Count fuel = 0;        ///< Steps until the next poll.
  Count terminationCount = 0;
  Count lastNumber = 0;
  Transaction* active = nullptr;
  bool observed = false;  ///< The observer hears of each block entry.
  Trial trial;
  Chain current;
  MemoryBudget budget;
  Pool transactions;
  std::span<Count> entries;  ///< By block number, as are the next three.
  std::vector<Count> contents;
  std::vector<RetryChain> blockRetries;
  std::vector<Source> sources;
  Draws draws;
  FutureEvents future;
  Retries retries;
  RetryChain clockRetries;
  ClockWaits clockWaits;
  PaperTime paper;
  Names names;
  std::tuple<EntityTable<Facility>, EntityTable<Storage>, EntityTable<Queue>, EntityTable<Table>,
             EntityTable<UserChain>, EntityTable<TransactionGroup>, EntityTable<NumericGroup>, EntityTable<Switch>,
             EntityTable<Savevalue>, EntityTable<Matrix>, EntityTable<Function>, EntityTable<Variable>>
      entities;
  Directory<ParameterKey> parameterKeys;
  SlotIndex parameterSlots;

  Time periodStart = 0;
  Time endTime = never;
  Time nextSnapshot = never;
  Count entriesLeft = uncounted;  ///< For STEP.
  bool warmingUp = false;
  std::vector<Transaction*> due;
  StepTotals steps;
  Watchdog watchdog;
  std::unordered_set<Site> warnedAt;

  std::unordered_map<BatchKey, Batch, BatchKey> batches;
  std::unordered_map<Count, Transaction*> byNumber;
  std::vector<Process> processes;
  std::vector<Level> activities;
  Count lastActivityNumber = 0;
  bool inInterval = false;  ///< A GENERATE is working out its next interval.
  bool sequenceRanOut = false;
  std::int32_t rowIndices = 0;  ///< Given out so far.

  Strings strings;
  bool takesCommands = false;  ///< An experiment is under way, and no run is.
  Count callDepth = 0;
  std::uintptr_t stackBase = 0;
  std::vector<std::unique_ptr<Matrix>> temporaries;
  std::vector<ContinuousVariable> continuous;
  double integrationStep = 0;
  std::shared_ptr<Streams> streams;

  // GPSS/H.
  Scan scan;
  std::unordered_set<const Entity*> spared;  ///< By the CLEAR or RESET that is under way.
  std::unordered_map<const Entity*, Time> sparedSince;
  std::shared_ptr<Lists> lists;

  const abi::Description& model;
  Settings settings;
  Observer& observer;
};

/// Calls `visit` with the table of that kind, which must be one that has a table.
template <class Visit>
decltype(auto) withTable(Instance& run, EntityKind kind, const Visit& visit) {
  switch (kind) {
    case EntityKind::Facility: return visit(run.table<Facility>());
    case EntityKind::Storage: return visit(run.table<Storage>());
    case EntityKind::Queue: return visit(run.table<Queue>());
    case EntityKind::Table: return visit(run.table<Table>());
    case EntityKind::UserChain: return visit(run.table<UserChain>());
    case EntityKind::TransactionGroup: return visit(run.table<TransactionGroup>());
    case EntityKind::NumericGroup: return visit(run.table<NumericGroup>());
    case EntityKind::Switch: return visit(run.table<Switch>());
    case EntityKind::Savevalue: return visit(run.table<Savevalue>());
    case EntityKind::Matrix: return visit(run.table<Matrix>());
    case EntityKind::Function: return visit(run.table<Function>());
    case EntityKind::Variable: return visit(run.table<Variable>());
    default: __builtin_unreachable();
  }
}

/// Compiled code holds every entity as an Entity, and knows its kind.
template <class T>
T& as(Entity& entity) {
  return static_cast<T&>(entity);
}

}  // namespace qsc::runtime
