// Which savevalues and matrices are counters: only ever added to, and of no consequence for any transaction.

#include <algorithm>
#include <utility>

#include "compiler/plan/plan.h"

namespace qsc::plan {
namespace {

using abi::AfterWarmup;
using abi::EntityKind;
using model::Expression;
using model::Statement;
using Kind = Expression::Kind;

/// The savevalue or matrix that the expression is a cell of, if any.
const Expression* storeOf(const Expression& cell) {
  const bool isCell = cell.isAttribute(abi::Attribute::X) || cell.kind == Kind::Element;
  return isCell && cell.operands[0].kind == Kind::Entity ? cell.operands.data() : nullptr;
}

bool isSame(const Expression& one, const Expression& other) {
  return one.kind == other.kind && one.id == other.id && one.number == other.number && one.op == other.op &&
         one.attribute == other.attribute && !one.draws() && std::ranges::equal(one.operands, other.operands, isSame);
}

/// A graph of what gets its value from what. Its nodes are stores, procedures, functions and variables, and `steering`.
class CounterFinder {
 public:
  CounterFinder(const model::Model& model, const Plan& plan) : model_(model), plan_(plan) {
    for (const EntityKind kind :
         {EntityKind::Savevalue, EntityKind::Matrix, EntityKind::Function, EntityKind::Variable})
      addKind(kind);
    firstProcedure_ = nodes_.size();
    nodes_.resize(nodes_.size() + model.procedures.size());

    for (std::size_t index = 0; index < model.procedures.size(); ++index) noteProcedure(index);
    forEachStatementOf(model, [&](const Statement& statement) { noteDefinition(statement); });
    noteBlocks();
    noteProcesses();
    spreadSteering();
  }

  [[nodiscard]] std::vector<AfterWarmup> treatments(EntityKind kind) const {
    std::vector<AfterWarmup> all;
    for (std::size_t slot = 0; slot <= model_.slotsOf(kind).size(); ++slot) {
      const Node& own = nodes_[first(kind) + slot];
      const Node& any = own.aliased ? nodes_[computed(kind)] : own;
      const bool counts = !own.steers && !own.set && !any.set;
      all.push_back(!own.added && !any.added ? AfterWarmup::Kept
                    : counts                 ? AfterWarmup::Restored
                                             : AfterWarmup::Doubted);
    }
    if (std::ranges::count(all, AfterWarmup::Kept) == std::ssize(all)) all.clear();
    return all;
  }

 private:
  struct Node {
    std::vector<std::size_t> sources;
    bool aliased = false;  ///< A computed number can find it.
    bool added = false;
    bool set = false;  ///< In any other way than by adding to it.
    bool steers = false;
  };
  static constexpr std::size_t steering = 0;
  static constexpr std::size_t unread = 1;

  [[nodiscard]] std::size_t first(EntityKind kind) const { return firsts_[static_cast<std::size_t>(kind)]; }
  [[nodiscard]] std::size_t computed(EntityKind kind) const { return first(kind) + model_.slotsOf(kind).size(); }
  [[nodiscard]] std::size_t nodeOf(const Expression& entity) const {
    return entity.isFixedEntity() ? first(entity.entity) + entity.id : computed(entity.entity);
  }

  void addKind(EntityKind kind) {
    std::vector<bool> usedAsValue(model_.names.size());
    forEachExpression(model_, [&](const Expression& part) {
      if (part.kind == Kind::Name) usedAsValue[part.id] = true;
    });
    firsts_[static_cast<std::size_t>(kind)] = nodes_.size();
    // The last two nodes: those that a computed number finds, and what is stored by one.
    const std::size_t stored = computed(kind) + 1;
    Node any{.sources = {stored}};
    for (const abi::SlotDescription& slot : model_.slotsOf(kind)) {
      const bool aliased =
          plan_.computed[static_cast<std::size_t>(kind)] && (slot.number != 0 || usedAsValue[slot.name]);
      if (aliased) any.sources.push_back(nodes_.size());
      nodes_.push_back({.sources = std::vector(aliased ? 1 : 0, stored), .aliased = aliased});
    }
    nodes_.push_back(std::move(any));
    nodes_.emplace_back();
  }

  void flowInto(std::size_t target, const Expression& source) {
    forEachPart(source, [&](const Expression& part) {
      using enum abi::Attribute;
      if (part.kind == Kind::Call) nodes_[target].sources.push_back(firstProcedure_ + part.id);
      if (storeOf(part) != nullptr || part.isAttribute(FN) || part.isAttribute(V) || part.isAttribute(BV))
        nodes_[target].sources.push_back(nodeOf(part.operands[0]));
    });
  }

  /// `X = X + 1` adds as `X+,1` does. Returns the amount.
  static const Expression* amountAdded(const Expression& target, const Expression& value) {
    if (value.kind != Kind::Binary || value.op != model::Operator::Add) return nullptr;
    if (isSame(target, value.operands[0])) return &value.operands[1];
    return isSame(target, value.operands[1]) ? value.operands.data() : nullptr;
  }

  /// Returns the node that is assigned to. `afterWarmup`: it cannot happen during one.
  std::size_t noteAssignment(const Expression& target, const Expression& value, std::optional<model::Operator> update,
                             bool afterWarmup) {
    const Expression* store = storeOf(target);
    const std::size_t node = store != nullptr ? nodeOf(*store) : afterWarmup ? unread : steering;
    const Expression* amount = update ? &value : amountAdded(target, value);
    const bool byNumber = store != nullptr && !store->isFixedEntity();
    flowInto(byNumber ? node + 1 : node, amount != nullptr ? *amount : value);
    if (store == nullptr || afterWarmup) return node;

    // Which cell is written matters as much as what is.
    for (const Expression& index : target.operands) flowInto(steering, index);
    const bool adds = amount != nullptr && update != model::Operator::Subtract;
    const bool falls =
        adds && (constantValue(*amount) < 0 || (amount->kind == Kind::Unary && amount->op == model::Operator::Negate));
    nodes_[node].added = nodes_[node].added || amount != nullptr;
    nodes_[node].set = nodes_[node].set || !adds || falls;
    return node;
  }

  /// All that a procedure reads may reach its result, and all that it stores.
  void noteProcedure(std::size_t index) {
    if (model_.procedures[index].experiment) return;
    const std::size_t procedure = firstProcedure_ + index;
    forEachStatement(model_.procedures[index].body, [&](const Statement& statement) {
      const auto* assign = statement.as<model::statement::Assign>();
      const Expression* holder = assign != nullptr ? &assign->target : nullptr;
      if (holder != nullptr && holder->kind == Kind::Element) holder = holder->operands.data();
      if (holder != nullptr && holder->kind != Kind::Local) {
        nodes_[noteAssignment(assign->target, assign->value, {}, false)].sources.push_back(procedure);
      } else {
        for (const Expression& operand : statement.operands()) flowInto(procedure, operand);
      }
    });
  }

  void noteDefinition(const Statement& statement) {
    if (statement.is<command::Integrate>()) {
      for (const Expression& operand : statement.operands()) flowInto(steering, operand);
    } else if (const auto* formula = statement.as<command::Formula>()) {
      flowInto(nodeOf(formula->defined), formula->body);
    }
  }

  void noteBlocks() {
    // A timer starts when the warm-up ends, and its transaction only works out figures, unless it waits or jumps away.
    std::vector<std::int32_t> endOfTimer(model_.blocks.size() + 1);
    for (std::int32_t start = 1; start <= model_.blockCount(); ++start) {
      if (!plan_.blocks[start].timer) continue;
      std::int32_t end = start;
      while (!model_.block(end).is<block::Terminate>()) ++end;
      std::fill(endOfTimer.begin() + start + 1, endOfTimer.begin() + end, end);
    }
    forEachBlock(model_, [&](const model::Block& block, std::int32_t number) {
      const bool inTimer = endOfTimer[number] != 0;
      if (const auto* assign = block.as<block::Assign>()) {
        noteAssignment(assign->target, assign->value, assign->update, inTimer);
        return;
      }
      const auto* test = block.as<block::Test>();
      const bool skipsAhead = inTimer && test != nullptr && test->exit.isFixedEntity() && test->exit.id > number &&
                              test->exit.id <= endOfTimer[number];
      const bool onlyTells = skipsAhead || effects(block).onlyReports;
      for (const Expression& operand : block.operands()) {
        // A PLUS block drops its value, but what it passes may be stored.
        if (block.is<block::Evaluate>() && operand.kind == Kind::Call) continue;
        flowInto(onlyTells ? unread : steering, operand);
      }
    });
    forEachExpression(model_, [&](const Expression& part) {
      if (part.kind != Kind::Call) return;
      for (const Expression& argument : part.operands) flowInto(firstProcedure_ + part.id, argument);
    });
  }

  void noteProcesses() {
    for (const model::Activity& activity : model_.activities) {
      flowInto(steering, activity.time);
      for (const Expression& condition : activity.conditions) flowInto(steering, condition);
    }
    for (const model::Failures& failures : model_.failures) {
      flowInto(steering, failures.uptime);
      flowInto(steering, failures.repair);
    }
  }

  void spreadSteering() {
    for (std::vector<std::size_t> pending{steering}; !pending.empty();) {
      Node& node = nodes_[pending.back()];
      pending.pop_back();
      if (!std::exchange(node.steers, true)) pending.insert(pending.end(), node.sources.begin(), node.sources.end());
    }
  }

  const model::Model& model_;
  const Plan& plan_;
  std::vector<Node> nodes_ = std::vector<Node>(2);
  std::array<std::size_t, abi::entityKindCount> firsts_{};
  std::size_t firstProcedure_ = 0;
};

}  // namespace

std::array<std::vector<AfterWarmup>, 2> treatmentsAfterWarmup(const model::Model& model, const Plan& plan) {
  const CounterFinder finder(model, plan);
  return {finder.treatments(EntityKind::Savevalue), finder.treatments(EntityKind::Matrix)};
}

}  // namespace qsc::plan
