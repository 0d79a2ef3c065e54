#include "compiler/sequential/network.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "compiler/sequential/operands.h"
#include "compiler/sequential/routes.h"

namespace qsc::sequential {
namespace {

using abi::Attribute;
using abi::Node;
using abi::none;
using model::Block;
using model::Expression;
using model::Operator;
using model::Statement;
using model::Verb;
using NodeKind = Node::Kind;

/// Whether it is a storage, and its slot.
using Resource = std::pair<bool, std::int32_t>;

constexpr const char* mayTie = "this delay can end just when another event is due";

/// What is true of every request that comes to a block.
struct Flow {
  std::optional<Resource> held;
  bool starting = false;  ///< It may have taken that resource at this instant.
  bool inStep = false;    ///< It may have taken it a fixed time ago.
  std::array<std::int32_t, abi::mostStays> stays{none, none, none, none, none, none};
  std::array<bool, abi::mostStays> delayedInStay{};
  std::set<std::int32_t> marked;
  /// Arrivals can differ by a fixed amount, so adding a fixed delay to them could make two events tie.
  bool onGrid = false;
  /// At this instant the request may be finishing with these resources, and so starting the next in line.
  std::set<Resource> finishing;
  std::int32_t from = 0;  ///< The one block that leads here, or 0.
};

/// Where a queue is joined and left, as far as the order within one instant goes.
struct QueueUse {
  std::set<Resource> joinedStarting;
  std::set<Resource> joinedFinishing;
  std::set<Resource> leftStarting;
  std::set<Resource> leftFinishing;
  bool mayBeLeftAtOnce = false;
};

bool overlap(const std::set<Resource>& left, const std::set<Resource>& right) {
  return std::ranges::any_of(left, [&](const Resource& resource) { return right.contains(resource); });
}

/// It reads only the request's own times, and cannot fail.
bool isOwnTime(const Expression& argument, const Flow& flow) {
  if (constantValue(argument) || argument.isAttribute(Attribute::M1) || argument.isAttribute(Attribute::AC1))
    return true;
  if (argument.isAttribute(Attribute::P))
    return argument.operands[0].isFixedEntity() && flow.marked.contains(argument.operands[0].id);
  if (argument.kind != Expression::Kind::Binary || !isOwnTime(argument.operands[0], flow)) return false;
  if (argument.op == Operator::Add || argument.op == Operator::Subtract) return isOwnTime(argument.operands[1], flow);
  return (argument.op == Operator::Multiply || argument.op == Operator::Divide) &&
         constantValue(argument.operands[1]).value_or(0) != 0;
}

class NetworkBuilder {
 public:
  NetworkBuilder(const model::Model& model, const abi::Traits& traits) : model_(model), traits_(traits) {}

  Network build() {
    checkCommands();
    const std::vector<std::int32_t> order = blocksInOrder(model_);
    for (std::int32_t index = 0; index < std::ssize(order); ++index) nodeOf_[order[index]] = index;
    for (const std::int32_t number : order) addNode(number);
    checkFixedDelays();
    settleQueues();
    markOrderNeeds();
    layOutColumns();
    return std::move(network_);
  }

 private:
  void checkCommands() {
    for (const model::Activity& activity : model_.activities)
      require(false, activity.range, "the model has activities");
    forEachStatementOf(model_, [&](const Statement& command) {
      require(!command.is(Verb::Timetable) && !command.is(Verb::Failures) && !command.is(Verb::Integrate) &&
                  !command.is(Verb::Step),
              command.range, "this command needs the event list");
      require(!command.is(Verb::Conduct), command.range, "an experiment in PLUS needs the event engine");
      require(!command.is(Verb::Start) || !command.operands[3].present() || constantValue(command.operands[3]) == 0,
              command.range, "this START lists the event chains");
      if (!command.is(Verb::Table) && !command.is(Verb::Qtable)) return;
      require(command.operands[0].isFixedEntity(), command.range, "the table's number is computed");
      tables_.emplace(command.operands[0].id, &command);
    });
  }

  void addNode(std::int32_t number) {
    const Block& block = model_.block(number);
    Flow flow = std::move(flows_[number]);
    flows_.erase(number);
    Node node{.block = number, .stays = flow.stays};

    switch (block.verb) {
      case Verb::Generate: source(block, node, flow); break;
      case Verb::Advance: delay(block, node, flow); break;
      case Verb::Seize:
      case Verb::Enter: acquire(block, node, flow); break;
      case Verb::Release:
      case Verb::Leave: release(block, node, flow); break;
      case Verb::Queue: join(block, node, flow); break;
      case Verb::Depart: depart(block, node, flow); break;
      case Verb::Tabulate: tabulate(block, node, flow); break;
      case Verb::Mark: node.kind = traits_.has(abi::Field::MarkTime) ? NodeKind::Stamp : NodeKind::Pass; break;
      case Verb::Assign: stamp(block, node, flow); break;
      case Verb::Transfer: branch(block, node); break;
      case Verb::Terminate:
        require(!flow.held, block.range, "transactions end here while they hold a resource");
        node.kind = NodeKind::Sink;
        node.count = smallCount(block.operands[0], 0);
        break;
      default: throw Obstacle{block.range, block.type + " needs the event list"};
    }

    const std::vector<std::int32_t> ways = successors(model_, number);
    if (!ways.empty()) node.next = nodeOf_.at(ways.front());
    if (ways.size() > 1) node.other = nodeOf_.at(ways.back());
    for (const std::int32_t next : ways) pass(flow, number, next);
    network_.nodes.push_back(node);
  }

  void pass(const Flow& flow, std::int32_t from, std::int32_t to) {
    const auto [entry, isFirst] = flows_.try_emplace(to, flow);
    Flow& there = entry->second;
    there.from = isFirst ? from : 0;
    if (isFirst) return;
    require(flow.held == there.held, model_.block(to).range, "the paths that join here hold different resources");
    require(model_.block(to).verb == Verb::Terminate || flow.stays == there.stays, model_.block(to).range,
            "the paths that join here are in different queues");
    there.starting = there.starting || flow.starting;
    there.inStep = there.inStep || flow.inStep;
    there.onGrid = there.onGrid || flow.onGrid;
    there.finishing.insert(flow.finishing.begin(), flow.finishing.end());
    std::erase_if(there.marked, [&](std::int32_t slot) { return !flow.marked.contains(slot); });
    for (std::size_t stay = 0; stay < abi::mostStays; ++stay)
      there.delayedInStay[stay] = there.delayedInStay[stay] && flow.delayedInStay[stay];
  }

  static std::int32_t smallCount(const Expression& operand, double fallback) {
    const double count = operand.present() ? constantValue(operand).value_or(-1) : fallback;
    require(count >= 0 && count < INT32_MAX, operand.range, "this operand is not a plain number");
    return static_cast<std::int32_t>(count);
  }

  static std::int32_t slotOf(const Expression& entity) {
    require(entity.isFixedEntity(), entity.range, "the entity's number is computed");
    return entity.id;
  }

  static void requireOneUnit(const Expression& units) {
    require(!units.present() || constantValue(units) == 1, units.range, "transactions take other than one unit here");
  }

  std::int32_t addFormula(Expression expression) {
    network_.formulas.push_back(std::move(expression));
    return static_cast<std::int32_t>(network_.formulas.size() - 1);
  }

  abi::SupplyDescription supplyOf(const Expression& operand) {
    require(readsNoState(operand), operand.range, "this operand reads the state of the model or of the transaction");
    abi::SupplyDescription supply{.continuous = isContinuous(model_, operand)};
    forEachPart(operand, [&](const Expression& part) {
      if (!part.draws()) return;
      if (supply.endPlace == 0) supply.firstPlace = part.place;
      supply.endPlace = part.place + 1;
    });
    if (std::optional<Affine> affine = affineForm(operand)) {
      supply.offset = addFormula(std::move(affine->offset));
      supply.scale = addFormula(std::move(affine->scale));
      supply.draw = affine->draw;
    } else {
      supply.formula = addFormula(operand);
    }
    return supply;
  }

  void source(const Block& block, Node& node, Flow& flow) {
    const auto [interval, unused, first, limit, priority] = block.first<5>();
    require(constantValue(interval) != 0, block.range, "transactions arrive together");
    require(isSteady(limit), limit.range, "the limit can change");
    node.kind = NodeKind::Source;
    node.supply = supplyOf(interval);
    node.count = smallCount(priority, 0);
    if (limit.present()) node.limit = addFormula(limit);
    require(priority_.value_or(node.count) == node.count, block.range, "transactions differ in priority");
    priority_ = node.count;
    flow.onGrid = !node.supply.continuous;
    require(!flow.onGrid || !std::exchange(hasGridSource_, true), interval.range,
            "arrivals here can tie with those of another GENERATE");
  }

  void delay(const Block& block, Node& node, Flow& flow) {
    const Expression& time = block.operands[0];
    if (constantValue(time) == 0) return;
    node.kind = NodeKind::Delay;
    node.supply = supplyOf(time);
    if (!node.supply.continuous) {
      require(!flow.onGrid, time.range, mayTie);
      if (flow.held) flow.finishing.erase(*flow.held);
      fixedDelays_.emplace_back(time.range, flow.finishing);
    }
    node.inOrder = constantValue(time) || (flow.held && !flow.held->first);
    flow.onGrid = false;
    flow.delayedInStay.fill(true);
    flow.finishing.clear();
    if (!flow.held) return;
    std::tie(node.storage, node.held) = *flow.held;
    flow.inStep = !node.supply.continuous && (flow.starting || flow.inStep);
    flow.starting = false;
    flow.finishing.insert(*flow.held);
  }

  static void acquire(const Block& block, Node& node, Flow& flow) {
    node.kind = NodeKind::Acquire;
    node.storage = block.verb == Verb::Enter;
    node.slot = slotOf(block.operands[0]);
    node.from = flow.from;
    if (node.storage) requireOneUnit(block.operands[1]);
    require(!block.operands[node.storage ? 2 : 1].present(), block.range, "transactions can give up here");
    require(!flow.held, block.range, "transactions take this resource while they hold another");
    flow.held = {node.storage, node.slot};
    flow.starting = true;
  }

  void release(const Block& block, Node& node, Flow& flow) {
    node.kind = NodeKind::Release;
    node.storage = block.verb == Verb::Leave;
    node.slot = slotOf(block.operands[0]);
    if (node.storage) requireOneUnit(block.operands[1]);
    require(flow.held == Resource{node.storage, node.slot}, block.range,
            "transactions free here what they did not take");
    require(!flow.starting, block.range, "the resource can be held for no time");
    noteEvent(flow);
    flow.held.reset();
    flow.inStep = false;
  }

  /// A holder does something whose order among other events can show in the report.
  void noteEvent(const Flow& flow) {
    if (flow.inStep) stepped_.insert(*flow.held);
  }

  void join(const Block& block, Node& node, Flow& flow) {
    node.kind = NodeKind::Join;
    node.slot = slotOf(block.operands[0]);
    requireOneUnit(block.operands[1]);
    require(std::ranges::count(flow.stays, node.slot) == 0, block.range, "transactions are in this queue already");
    node.column = static_cast<std::int32_t>(std::ranges::find(flow.stays, none) - flow.stays.begin());
    require(node.column < std::ssize(flow.stays), block.range, "transactions are in too many queues at once");
    flow.stays[node.column] = node.slot;
    flow.delayedInStay[node.column] = false;
    stayColumns_ = std::max(stayColumns_, node.column + 1);

    noteEvent(flow);
    QueueUse& use = queues_[node.slot];
    if (flow.starting) use.joinedStarting.insert(*flow.held);
    use.joinedFinishing.insert(flow.finishing.begin(), flow.finishing.end());
  }

  void depart(const Block& block, Node& node, Flow& flow) {
    node.kind = NodeKind::Depart;
    node.slot = slotOf(block.operands[0]);
    requireOneUnit(block.operands[1]);
    node.column = static_cast<std::int32_t>(std::ranges::find(flow.stays, node.slot) - flow.stays.begin());
    require(node.column < std::ssize(flow.stays), block.range, "transactions leave a queue that they did not join");
    flow.stays[node.column] = none;

    noteEvent(flow);
    QueueUse& use = queues_[node.slot];
    if (flow.starting) use.leftStarting.insert(*flow.held);
    use.leftFinishing.insert(flow.finishing.begin(), flow.finishing.end());
    use.mayBeLeftAtOnce = use.mayBeLeftAtOnce || !flow.delayedInStay[node.column];
  }

  void tabulate(const Block& block, Node& node, const Flow& flow) const {
    node.kind = NodeKind::Tabulate;
    node.slot = slotOf(block.operands[0]);
    node.count = smallCount(block.operands[1], 1);
    for (auto [table, end] = tables_.equal_range(node.slot); table != end; ++table) {
      require(table->second->is(Verb::Table) && isOwnTime(table->second->operands[1], flow), block.range,
              "the table's argument is not just the transaction's own times");
    }
  }

  static void stamp(const Block& block, Node& node, Flow& flow) {
    const auto [target, value] = block.first<2>();
    if (!target.isAttribute(Attribute::P) || !value.isAttribute(Attribute::AC1) || block.update) {
      throw Obstacle{block.range, block.type + " needs the event list"};
    }
    node.kind = NodeKind::Stamp;
    node.slot = slotOf(target.operands[0]);
    flow.marked.insert(node.slot);
  }

  void branch(const Block& block, Node& node) {
    if (!block.operands[0].present()) return;
    node.kind = NodeKind::Branch;
    node.supply = supplyOf(block.operands[0]);
  }

  /// One request frees a resource just as the next takes it, so they can tie if both then wait for fixed times.
  void checkFixedDelays() const {
    for (const auto& [range, freed] : fixedDelays_) require(!overlap(freed, stepped_), range, mayTie);
  }

  /// When a resource changes hands, the one that frees it moves on first, and then the one that gets it.
  void settleQueues() {
    for (Node& node : network_.nodes) {
      if (node.kind != NodeKind::Join) continue;
      const QueueUse& use = queues_.at(node.slot);
      node.departsFirst = overlap(use.leftFinishing, use.joinedStarting);
      require(!node.departsFirst || !(use.mayBeLeftAtOnce || overlap(use.joinedFinishing, use.leftStarting)),
              model_.block(node.block).range, "this queue is joined and left in one instant, in more than one order");
    }
  }

  /// A queue needs only its times in order. But where the requests will soon be sorted, once is enough for both.
  void markOrderNeeds() {
    std::vector<Node>& nodes = network_.nodes;
    std::vector<bool> sortedSoon(nodes.size());
    for (std::size_t index = nodes.size(); index-- > 0;) {
      Node& node = nodes[index];
      const bool takesTurns =
          node.kind == NodeKind::Delay || node.kind == NodeKind::Branch || node.kind == NodeKind::Acquire;
      sortedSoon[index] = takesTurns || (node.next != none && sortedSoon[node.next]);
      node.needsOrder =
          takesTurns || (sortedSoon[index] && (node.kind == NodeKind::Join || node.kind == NodeKind::Depart));
    }
  }

  void layOutColumns() {
    abi::NetworkHeader& header = network_.header;
    std::int32_t columns = abi::FirstOptionalColumn;
    header.nodes = static_cast<std::int32_t>(network_.nodes.size());
    if (traits_.has(abi::Field::MarkTime)) header.markColumn = columns++;
    if (std::ranges::any_of(network_.nodes,
                            [](const Node& node) { return node.kind == NodeKind::Acquire && node.from == 0; })) {
      header.fromColumn = columns++;
    }
    header.firstParameterColumn = columns;
    header.firstStayColumn = columns + traits_.parameters;
    header.columns = header.firstStayColumn + stayColumns_;
    for (Node& node : network_.nodes) {
      if (node.kind == NodeKind::Join || node.kind == NodeKind::Depart) node.column += header.firstStayColumn;
      if (node.kind == NodeKind::Stamp)
        node.column = node.slot == none ? header.markColumn : header.firstParameterColumn + node.slot;
    }
  }

  const model::Model& model_;
  const abi::Traits& traits_;
  Network network_;
  std::map<std::int32_t, std::int32_t> nodeOf_;
  std::map<std::int32_t, Flow> flows_;
  std::map<std::int32_t, QueueUse> queues_;
  std::set<Resource> stepped_;  ///< Those whose holders can cause an event a fixed time after taking them.
  std::vector<std::pair<Range, std::set<Resource>>> fixedDelays_;  ///< With what may have just been freed.
  std::multimap<std::int32_t, const Statement*> tables_;
  std::optional<std::int32_t> priority_;
  std::int32_t stayColumns_ = 0;
  bool hasGridSource_ = false;
};

}  // namespace

std::variant<Network, Obstacle> findNetwork(const model::Model& model, const abi::Traits& traits) {
  try {
    return NetworkBuilder(model, traits).build();
  } catch (const Obstacle& obstacle) {
    return obstacle;
  }
}

}  // namespace qsc::sequential
