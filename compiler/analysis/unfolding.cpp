#include "compiler/analysis/unfolding.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "compiler/analysis/facts.h"

namespace qsc::analysis {
namespace {

using model::Block;
using model::Expression;
using model::Verb;

class Unfolder {
 public:
  Unfolder(const Survey& survey, Branches& branches)
      : survey_(survey),
        branches_(branches),
        budget_(survey.model.blocks.size()),
        evaluator_(survey.model, survey.known, budget_),
        needed_(survey.model.blocks.size() + 2) {}

  std::optional<FlowGraph> run() {
    chooseProperties();
    spreadNeeds();
    for (std::int32_t block = 1; block <= survey_.model.blockCount(); ++block) {
      if (survey_.graph[block].origin) nodes_[nodeFor(block, {})].origin = true;
    }
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      if (!wire(node)) return std::nullopt;
    }
    return FlowGraph(std::move(nodes_), survey_.graph);
  }

 private:
  static constexpr std::size_t mostFollowed = 64;
  using Needs = std::bitset<mostFollowed>;

  struct Followed {
    std::size_t bit = 0;
    std::set<double> limits;  ///< The constants that stand beside it in tests.
  };

  static bool isParameterEntity(const Expression& operand) {
    return operand.kind == Expression::Kind::Entity && operand.entity == model::EntityKind::Parameter;
  }

  /// The expression that says where a transaction goes on from the block, if one does.
  static const Expression* deciderOf(const Block& block) {
    if (block.verb == Verb::Test) return &block.operands[0];
    return block.verb == Verb::Transfer && !block.operands[0].present() ? &block.operands[1] : nullptr;
  }

  template <class Visit>
  void forEachRead(const Expression& expression, const Visit& visit) const {
    model::forEachPart(expression, [&](const Expression& part) {
      const Expression* body = survey_.known.bodyOf(part);
      if (body != nullptr && body->kind == Expression::Kind::Lookup) visit(body->operands[0]);
      visit(part);
    });
  }

  /// Those that blocks read to choose a way or a value, unless they can change behind the transaction's back.
  void chooseProperties() {
    std::set<Property> volatiles;
    bool anyParameter = false;
    const auto doubt = [&](const Expression& parameter) {
      const auto key = survey_.known.keyOf(parameter);
      anyParameter = anyParameter || !key;
      if (key) volatiles.insert(key);
    };
    for (const Block& block : survey_.model.blocks) {
      if (block.verb == Verb::Alter && block.operands[2].isWord("PR")) volatiles.emplace();
      if (block.verb != Verb::Alter && block.verb != Verb::Preempt && block.verb != Verb::Funavail &&
          block.verb != Verb::Displace)
        continue;
      for (const Expression& operand : block.operands) {
        if (isParameterEntity(operand)) doubt(operand);
      }
    }
    model::forEachStatementOf(survey_.model, [&](const model::Statement& statement) {
      if (statement.kind == model::Statement::Kind::Assign && statement.operands[0].isAttribute(abi::Attribute::P))
        doubt(statement.operands[0].operands[0]);
    });

    const auto follow = [&](std::int32_t number, const Expression& expression) {
      std::vector<double> limits;
      model::forEachPart(expression, [&](const Expression& part) {
        if (const auto value = part.operands.empty() ? survey_.known.constant(part) : std::nullopt)
          limits.push_back(*value);
      });
      forEachRead(expression, [&](const Expression& part) {
        const std::optional<Property> property = evaluator_.propertyOf(part);
        if (!property || volatiles.contains(*property) || (*property && anyParameter)) return;
        if (followed_.size() == mostFollowed && !followed_.contains(*property)) return;
        Followed& followed = followed_.try_emplace(*property, Followed{followed_.size()}).first->second;
        if (budget_.spend(limits.size())) followed.limits.insert(limits.begin(), limits.end());
        needed_[number].set(followed.bit);
      });
    };
    for (std::int32_t number = 1; number <= survey_.model.blockCount(); ++number) {
      const Block& block = survey_.model.block(number);
      if (const Expression* decider = deciderOf(block)) follow(number, *decider);
      if (block.verb == Verb::Priority) follow(number, block.operands[0]);
      if (block.verb == Verb::Assign && block.operands[0].isAttribute(abi::Attribute::P))
        follow(number, block.operands[1]);
    }
  }

  /// A fact that no later block reads is dropped, so that the paths which differ only in it join again.
  void spreadNeeds() {
    std::vector<std::int32_t> pending;
    for (std::int32_t block = 1; block <= survey_.model.blockCount(); ++block) {
      if (needed_[block].any()) pending.push_back(block);
    }
    const std::vector<std::vector<std::int32_t>> sources = survey_.graph.sources();
    while (!pending.empty()) {
      const std::int32_t block = pending.back();
      pending.pop_back();
      for (const std::int32_t source : sources[block]) {
        if ((needed_[block] & ~needed_[source]).none()) continue;
        needed_[source] |= needed_[block];
        pending.push_back(source);
      }
    }
  }

  std::int32_t nodeFor(std::int32_t block, Facts facts) {
    std::erase_if(facts, [&](const auto& fact) { return !needed_[block][followed_.at(fact.first).bit]; });
    const auto [entry, fresh] = index_.try_emplace({block, std::move(facts)}, static_cast<std::int32_t>(nodes_.size()));
    if (fresh) {
      const FlowGraph::Node& plain = survey_.graph[block];
      nodes_.push_back({.block = block, .goesElsewhere = plain.goesElsewhere, .losesTrack = plain.losesTrack});
      facts_.push_back(&entry->first.second);
    }
    return entry->second;
  }

  std::vector<Facts> afterSetting(const Property& property, Values values, Facts facts) const {
    facts.erase(property);
    const auto followed = followed_.find(property);
    if (followed == followed_.end()) return {facts};
    thinOut(values, followed->second.limits);
    std::vector<Facts> all;
    for (const double value : values.some) {
      const double held = property ? value : std::trunc(value);
      all.emplace_back(facts).emplace(property, Fact{held, !values.isOne()});
    }
    if (!values.all) all.push_back(facts);
    return all;
  }

  /// The facts with which transactions can leave the block.
  std::vector<Facts> after(std::int32_t number, Facts facts) {
    const Block& block = survey_.model.block(number);
    const auto valuesFor = [&](const Property& property, const Expression& value) {
      if (!followed_.contains(property)) return Values{};
      return value.present() ? evaluator_.of(value, facts) : Values{{0}, true};
    };
    if (block.verb == Verb::Generate) return afterSetting({}, valuesFor({}, block.operands[4]), {});
    if (block.verb == Verb::Priority) return afterSetting({}, valuesFor({}, block.operands[0]), facts);
    if (block.verb == Verb::Assign && block.operands[0].isAttribute(abi::Attribute::P)) {
      const auto key = survey_.known.keyOf(block.operands[0].operands[0]);
      if (!key) return {Facts{}};
      return afterSetting(key, block.update ? Values{} : valuesFor(key, block.operands[1]), facts);
    }
    for (const Expression& operand : block.operands) {
      if (!isParameterEntity(operand)) continue;
      const auto key = survey_.known.keyOf(operand);
      if (!key) return {Facts{}};
      if (block.verb == Verb::Transfer) return afterSetting(key, {{static_cast<double>(number)}, true}, facts);
      facts.erase(key);
    }
    return {facts};
  }

  /// A choice that the facts do not decide may yet depend on them, and then only some of its ways go with them.
  void forgetWhatMayDecide(std::int32_t number, Facts& facts) {
    const Block& block = survey_.model.block(number);
    const std::vector<Edge>& edges = survey_.graph[number].edges;
    if (block.verb == Verb::Test) {
      if (isOpaque(block.operands[0])) facts.clear();
      forEachRead(block.operands[0], [&](const Expression& part) {
        if (const std::optional<Property> property = evaluator_.propertyOf(part)) facts.erase(*property);
      });
      if (branches_.repeatsAnother(number)) std::erase_if(facts, [](const auto& fact) { return !fact.second.drawn; });
      return;
    }
    const bool blind = std::ranges::all_of(edges, [&](const Edge& edge) {
      using enum Edge::Kind;
      if (edge.kind == Choice) return !survey_.is(edge.to, Verb::Test);
      if (edge.kind == Next && block.verb == Verb::Assemble) return false;
      if (edge.kind == Exit) return block.verb == Verb::Link || block.verb == Verb::Unlink;
      return !edge.leavesBlock() || !edge.computed || std::ranges::count_if(edges, &Edge::computed) == 1;
    });
    if (!blind) facts.clear();
  }

  /// The block's edges, less those that the facts rule out.
  std::vector<Edge> edgesFor(std::int32_t number, Facts& facts) {
    const Block& block = survey_.model.block(number);
    std::vector<Edge> edges = survey_.graph[number].edges;
    const Expression* decider = deciderOf(block);
    const Values values = decider != nullptr ? evaluator_.of(*decider, facts) : Values{};
    if (!values.isOne() || edges.empty()) {
      forgetWhatMayDecide(number, facts);
      return edges;
    }
    const bool test = block.verb == Verb::Test;
    std::erase_if(edges, [&](const Edge& edge) {
      return test ? (edge.kind == Edge::Kind::Next) != (values.some[0] != 0) : edge.to != values.some[0];
    });
    if (test && edges.size() > 1) facts.clear();
    for (Edge& edge : edges) {
      edge.computed = edge.computed && test;
      edge.share = 1;
    }
    return edges;
  }

  /// Returns false if the budget has run out.
  bool wire(std::size_t node) {
    const std::int32_t number = nodes_[node].block;
    if (number > survey_.model.blockCount()) return true;
    Facts facts = *facts_[node];
    if (!budget_.spend(survey_.graph[number].edges.size())) return false;
    const std::vector<Edge> edges = edgesFor(number, facts);
    const std::vector<Facts> outcomes = after(number, std::move(facts));
    for (const Facts& outcome : outcomes) {
      for (Edge edge : edges) {
        if (edge.kind == Edge::Kind::Unlinks) continue;
        if (!budget_.spend(1 + outcome.size())) return false;
        edge.to = nodeFor(edge.to, edge.leavesBlock() ? outcome : Facts{});
        // Only whether a share is known, and whether it is 0, means anything here.
        edge.share /= static_cast<double>(outcomes.size());
        nodes_[node].edges.push_back(edge);
      }
    }
    return true;
  }

  const Survey& survey_;
  Branches& branches_;
  Budget budget_;
  Evaluator evaluator_;
  std::map<Property, Followed> followed_;
  std::vector<Needs> needed_;  ///< By block: what it, or one after it, reads.
  std::map<std::pair<std::int32_t, Facts>, std::int32_t> index_;
  std::vector<FlowGraph::Node> nodes_;
  std::vector<const Facts*> facts_;  ///< By node.
};

}  // namespace

std::optional<FlowGraph> unfold(const Survey& survey, Branches& branches) { return Unfolder(survey, branches).run(); }

}  // namespace qsc::analysis
