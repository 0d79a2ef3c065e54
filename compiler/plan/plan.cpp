#include "compiler/plan/plan.h"

#include <algorithm>
#include <utility>

#include "compiler/model/symbols.h"

namespace qsc::plan {
namespace {

using abi::Attribute;
using abi::EntityKind;
using abi::Field;
using abi::Routine;
using model::Block;
using model::Expression;
using model::Statement;
using model::Verb;
using Kind = Expression::Kind;

std::size_t indexOf(EntityKind kind) { return static_cast<std::size_t>(kind); }

bool evaluatesElsewhere(const Expression& part) {
  return part.kind == Kind::Call || part.isAttribute(Attribute::FN) || part.isAttribute(Attribute::V) ||
         part.isAttribute(Attribute::BV);
}

class Planner {
 public:
  Planner(const model::Model& model, Plan& plan) : model_(model), plan_(plan), traits_(plan.traits) {}

  void run() {
    for (std::size_t kind = 0; kind < abi::entityKindCount; ++kind) {
      plan_.knownEarly[kind].resize(model_.slots[kind].size());
      plan_.called[kind].resize(model_.slots[kind].size());
      traits_.fixedSlots[kind] = static_cast<std::int32_t>(model_.slots[kind].size());
    }
    traits_.blocks = model_.blockCount();
    traits_.parameters = static_cast<std::int32_t>(model_.slotsOf(EntityKind::Parameter).size());
    traits_.places = static_cast<std::int32_t>(model_.streamOfPlace.size());
    traits_.strings = !model_.strings.empty();
    traits_.asMeant = model_.asMeant;
    plan_.reads = model::ReadIndex(model_);

    forEachExpression(model_, [this](const Expression& part) { noteUse(part); });
    forEachBlock(model_, [this](const Block& block, std::int32_t /*number*/) { noteBlock(block); });
    if (model_.isH()) noteDialect();
    forEachStatementOf(model_, [this](const Statement& statement) { noteCommand(statement); });
    for (const model::Activity& activity : model_.activities) noteActivity(activity);
    if (plan_.priorities) traits_.include(Field::Priority);
    noteEarlyDefinitions();
    if (drawsFromFile_ && fileColumns_ > 1) traits_.rowValues = fileColumns_;
    traits_.queueStays = deepestQueueing();
    traits_.nearEvents = chooseNearEvents(model_, plan_);
    traits_.layOut();
    // The copies pay by being predicted apart, and a large model has more than a processor could keep track of.
    constexpr std::int32_t mostBlocks = 200;
    plan_.dispatchesInline = !traits_.gpssH && !traits_.stepped && !traits_.integrates && traits_.blocks <= mostBlocks;
  }

 private:
  void include(std::initializer_list<Field> fields) {
    for (const Field field : fields) traits_.include(field);
  }
  void includeAgents() { include({Field::Priority, Field::Due, Field::Holder}); }
  void includePreemption() { include({Field::Due, Field::Preemptions}); }
  void includeDisplacement() { include({Field::Due, Field::Previous, Field::Holder}); }

  void noteUse(const Expression& part) {
    if (part.kind == Kind::Entity && !part.isFixedEntity()) {
      plan_.computed[indexOf(part.entity)] = true;
      if (part.entity == EntityKind::Parameter) include({Field::Extras});
    }
    if (evaluatesElsewhere(part) && part.kind != Kind::Call && part.operands[0].isFixedEntity()) {
      plan_.called[indexOf(part.operands[0].entity)][part.operands[0].id] = true;
    }
    if (part.isAttribute(Attribute::M1)) include({Field::MarkTime});
    if (part.isAttribute(Attribute::A1) || part.isAttribute(Attribute::MB) || part.kind == Kind::WaitsAtMatch) {
      include({Field::Assembly});
    }
    if (part.isAttribute(Attribute::W) || part.isAttribute(Attribute::MB)) traits_.countsContents = true;
    if (part.kind != Kind::Routine) return;

    traits_.strings = true;
    if (part.routine == Routine::DataType) traits_.taggedIntegers = true;
    if (part.routine >= Routine::QueryAssemblySet && part.routine <= Routine::QueryPriority) {
      traits_.findsTransactions = true;
      include({Field::Assembly, Field::MarkTime, Field::Extras});
    }
  }

  void noteBlock(const Block& block) {
    const auto has = [&](std::size_t operand) { return block.operands[operand].present(); };
    switch (block.verb) {
      case Verb::Alter:
        if (!block.operands[2].isWord("PR")) break;
        plan_.priorities = traits_.reprioritizes = true;
        include({Field::Due, Field::Previous});
        break;
      case Verb::Assemble:
      case Verb::Gather:
      case Verb::Match: include({Field::Assembly}); break;
      case Verb::Displace:
        traits_.findsTransactions = traits_.displaces = true;
        includeDisplacement();
        break;
      case Verb::Enter:
        if (has(1) && constantValue(block.operands[1]) != 1) include({Field::Demand});
        if (has(2)) notePatience();
        break;
      case Verb::Execute:
        plan_.executes = true;
        include({Field::Executor});
        break;
      case Verb::Funavail:
        traits_.outages = true;
        traits_.displaces = traits_.displaces || has(1) || has(2) || has(4) || has(5) || has(7);
        includePreemption();
        includeDisplacement();
        break;
      case Verb::Generate:
        plan_.priorities = plan_.priorities || (has(4) && constantValue(block.operands[4]) != 0);
        drawsFromFile_ = drawsFromFile_ || plan_.reads.of(block.operands[0]).fileColumn >= 0;
        break;
      case Verb::Join:
      case Verb::Queue: include({Field::Extras}); break;
      case Verb::Preempt:
        traits_.preempts = true;
        includePreemption();
        if (has(2)) includeDisplacement();
        traits_.displaces = traits_.displaces || has(2);
        break;
      case Verb::Priority: plan_.priorities = true; break;
      case Verb::Read: traits_.strings = true; break;
      case Verb::Seize:
        if (has(1)) notePatience();
        break;
      case Verb::Sunavail: traits_.outages = true; break;
      case Verb::Test:
        if (!has(1)) noteWaitOn(block.operands[0]);
        break;
      case Verb::Trace: traits_.tracesItself = true; break;
      case Verb::Transfer: noteTransfer(block.operands[0]); break;
      case Verb::Unlink:
        if (block.operands[3].isWord("BACK")) include({Field::Previous});
        break;
      default: break;
    }
  }

  void noteDialect() {
    traits_.gpssH = true;
    traits_.integerClock = model_.dialect == syntax::Dialect::Classic;
    traits_.types = model_.types;
    include({Field::Serial, Field::Previous});
    if (traits_.reprioritizes) include({Field::Holder});
    std::array<bool, 2> modes{};
    forEachBlock(model_, [&](const Block& block, std::int32_t /*number*/) {
      if (block.verb == Verb::Preempt) modes[block.operands[1].present() ? 1 : 0] = true;
    });
    if (modes[0] || modes[1]) include({Field::Demand});
    traits_.mixesPreemptions = modes[0] && modes[1];
  }

  void notePatience() {
    includeAgents();
    include({Field::Previous, Field::Partner});
  }

  void noteTransfer(const Expression& mode) {
    if (mode.isWord("SIM")) traits_.delayFlags = true;
    if (!mode.isWord("BOTH") && !mode.isWord("ALL")) return;
    traits_.trials = true;
    include({Field::Subscriptions});
    traits_.retriesOn[indexOf(EntityKind::Facility)] = traits_.retriesOn[indexOf(EntityKind::Storage)] = true;
  }

  void noteWaitOn(const Expression& condition) {
    include({Field::Subscriptions});
    if (model_.isH() && driftsWithTime(condition)) traits_.retriesOnClock = true;
    if (model_.asMeant) {
      const model::Reads reads = plan_.reads.of(condition);
      if (reads.drifts()) traits_.retriesOnClock = traits_.stopsForWaits = true;
      if (reads.changingName) traits_.retriesOnVariables = true;
    }
    const auto noteRead = [this](const Expression& part) {
      if (part.kind == Kind::Variable && model_.isH()) traits_.retriesOnVariables = true;
      const bool readsEntity =
          part.kind == Kind::Attribute || part.kind == Kind::Element || part.kind == Kind::WaitsAtMatch;
      if (readsEntity && !part.operands.empty() && part.operands[0].kind == Kind::Entity) {
        traits_.retriesOn[indexOf(part.operands[0].entity)] = true;
      }
      if (part.isAttribute(Attribute::AC1) || part.isAttribute(Attribute::C1) || part.isAttribute(Attribute::M1)) {
        traits_.retriesOnClock = true;
      }
    };
    forEachPart(condition, noteRead);
    if (!anyPart(condition, evaluatesElsewhere) || std::exchange(waitsOnAnyFormula_, true)) return;
    forEachStatementOf(model_, [&](const Statement& statement) {
      for (const Expression& operand : statement.operands) forEachPart(operand, noteRead);
    });
  }

  void noteCommand(const Statement& statement) {
    if (statement.is(Verb::Sequence)) plan_.sequences = true;
    if (statement.is(Verb::Sequence) && statement.id < 0) ++fileColumns_;
    if (statement.is(Verb::Step)) plan_.stepsBlocks = true;
    if (statement.is(Verb::Integrate)) traits_.integrates = true;
    if (statement.is(Verb::Timetable)) includeAgents();
    if (statement.is(Verb::Failures)) {
      traits_.outages = traits_.failures = true;
      includeAgents();
      includePreemption();
    }
    if (listsEventChains(statement)) include({Field::MarkTime, Field::Assembly});
  }

  void noteActivity(const model::Activity& activity) {
    include({Field::Priority, Field::Subscriptions});
    traits_.retriesOn[indexOf(EntityKind::Queue)] = true;
    for (const Expression& condition : activity.conditions) {
      noteWaitOn(condition);
      if (isRestless(model_, condition)) traits_.retriesOnClock = true;
    }
  }

  void noteEarlyDefinitions() {
    for (const Statement& command : model_.commands) {
      if (command.kind == Statement::Kind::Assign) continue;
      if (command.kind != Statement::Kind::Command || model::runsTheModel(command.verb)) break;
      for (const Expression& operand : command.operands) {
        if (operand.isFixedEntity() && operand.entity != EntityKind::Block) {
          plan_.knownEarly[indexOf(operand.entity)][operand.id] = true;
        }
      }
    }
  }

  /// This reads the blocks in the order written. It need only be a good guess: the runtime copes with more.
  [[nodiscard]] std::int32_t deepestQueueing() const {
    constexpr std::int32_t most = 4;
    std::int32_t depth = 0;
    std::int32_t deepest = 0;
    for (const Block& block : model_.blocks) {
      if (block.verb == Verb::Generate) depth = 0;
      if (block.verb == Verb::Queue) deepest = std::max(deepest, ++depth);
      if (block.verb == Verb::Depart && depth > 0) --depth;
    }
    return std::min(deepest, most);
  }

  const model::Model& model_;
  Plan& plan_;
  abi::Traits& traits_;
  bool waitsOnAnyFormula_ = false;
  bool drawsFromFile_ = false;
  std::int32_t fileColumns_ = 0;
};

}  // namespace

bool isRestless(const model::Model& model, const Expression& condition) {
  const bool variablesChange =
      !model.procedures.empty() ||
      std::ranges::any_of(model.commands, [](const Statement& command) { return command.is(Verb::Integrate); });
  return anyPart(condition, [&](const Expression& part) {
    return part.draws() || evaluatesElsewhere(part) || (part.kind == Kind::Variable && variablesChange);
  });
}

bool driftsWithTime(const Expression& condition) {
  return anyPart(condition, [](const Expression& part) {
    using enum Attribute;
    constexpr std::array averages{FR, FT, SA, SR, ST, QA, QT, QX, CA, CT};
    return part.draws() || evaluatesElsewhere(part) ||
           (part.kind == Kind::Attribute && std::ranges::count(averages, part.attribute) != 0);
  });
}

bool listsEventChains(const Statement& statement) {
  return statement.is(Verb::Start) && statement.operands[3].present() && constantValue(statement.operands[3]) != 0;
}

Plan makePlan(const model::Model& model, abi::Engine engine, int cpuLevel) {
  Plan plan;
  plan.traits.stepped = engine == abi::Engine::Step;
  plan.traits.cpuLevel = static_cast<std::uint8_t>(cpuLevel);
  Planner(model, plan).run();
  planWholeParameters(model, plan);
  planTimes(model, plan);
  planBlocks(model, plan);
  return plan;
}

}  // namespace qsc::plan
