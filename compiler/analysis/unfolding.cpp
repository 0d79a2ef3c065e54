#include "compiler/analysis/unfolding.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <utility>

#include "compiler/analysis/facts.h"

namespace qsc::analysis {
namespace {

using model::Effects;
using model::Expression;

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

  /// The expression that says where a transaction goes on from the block, if one does.
  [[nodiscard]] const Expression* deciderOf(std::int32_t number) const {
    if (const auto* test = survey_.blockAs<block::Test>(number)) return &test->condition;
    const auto* transfer = survey_.blockAs<block::Transfer>(number);
    return transfer != nullptr ? &transfer->destination : nullptr;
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
    for (const Effects& effects : survey_.effects) {
      if (effects.altersPriorities) volatiles.emplace();
      for (const model::Setting& setting : effects.sets) {
        if (setting.ofOthers) doubt(*setting.target);
      }
    }
    model::forEachOf<model::statement::Assign>(survey_.model, [&](const model::statement::Assign& assign) {
      if (assign.target.isAttribute(abi::Attribute::P)) doubt(assign.target.operands[0]);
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
      const Effects& effects = survey_.effects[number];
      if (const Expression* decider = deciderOf(number)) follow(number, *decider);
      if (effects.priority != nullptr) follow(number, *effects.priority);
      for (const model::Setting& setting : effects.sets) {
        if (setting.value != nullptr) follow(number, *setting.value);
      }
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
      const double held = property ? value : survey_.model.wholePart(value);
      all.emplace_back(facts).emplace(property, Fact{held, !values.isOne()});
    }
    if (!values.all) all.push_back(facts);
    return all;
  }

  /// The facts with which transactions can leave the block.
  std::vector<Facts> after(std::int32_t number, const Facts& facts) {
    const Effects& effects = survey_.effects[number];
    std::vector<Facts> all{effects.creates ? Facts{} : facts};
    const auto set = [&](const Property& property, const Values& values) {
      for (Facts& before : std::exchange(all, {}))
        std::ranges::move(afterSetting(property, values, std::move(before)), std::back_inserter(all));
    };
    const auto valuesOf = [&](const Property& property, const Expression* value) {
      if (value == nullptr || !followed_.contains(property)) return Values{};
      return value->present() ? evaluator_.of(*value, facts) : Values{{0}, true};
    };
    if (effects.priority != nullptr) set({}, valuesOf({}, effects.priority));
    for (const model::Setting& setting : effects.sets) {
      if (setting.ofOthers || !setting.target->isEntity(model::EntityKind::Parameter)) continue;
      const auto key = survey_.known.keyOf(*setting.target);
      if (!key) return {Facts{}};
      set(key, setting.toBlockNumber ? Values{{static_cast<double>(number)}, true} : valuesOf(key, setting.value));
    }
    return all;
  }

  /// A choice that the facts do not decide may yet depend on them, and then only some of its ways go with them.
  void forgetWhatMayDecide(std::int32_t number, Facts& facts) {
    if (const auto* test = survey_.blockAs<block::Test>(number)) {
      if (isOpaque(test->condition)) facts.clear();
      forEachRead(test->condition, [&](const Expression& part) {
        if (const std::optional<Property> property = evaluator_.propertyOf(part)) facts.erase(*property);
      });
      if (branches_.repeatsAnother(number)) std::erase_if(facts, [](const auto& fact) { return !fact.second.drawn; });
      return;
    }
    const Effects& effects = survey_.effects[number];
    const std::vector<Edge>& edges = survey_.graph[number].edges;
    const bool oneComputed = std::ranges::count_if(edges, &Edge::computed) == 1;
    const bool blind = std::ranges::all_of(edges, [&](const Edge& edge) {
      using enum Edge::Kind;
      if (edge.kind == Choice) return survey_.blockAs<block::Test>(edge.to) == nullptr;
      if (edge.kind == Next && effects.holds == Effects::Hold::ForOthers) return false;
      if (edge.kind == Exit) return effects.linksTo != nullptr || effects.unlinksFrom != nullptr;
      return !edge.leavesBlock() || !edge.computed || oneComputed;
    });
    if (!blind) facts.clear();
  }

  /// The block's edges, less those that the facts rule out.
  std::vector<Edge> edgesFor(std::int32_t number, Facts& facts) {
    std::vector<Edge> edges = survey_.graph[number].edges;
    const Expression* decider = deciderOf(number);
    const Values values = decider != nullptr ? evaluator_.of(*decider, facts) : Values{};
    if (!values.isOne() || edges.empty()) {
      forgetWhatMayDecide(number, facts);
      return edges;
    }
    const double value = values.some.front();
    const bool test = survey_.blockAs<block::Test>(number) != nullptr;
    std::erase_if(edges, [&](const Edge& edge) {
      return test ? (edge.kind == Edge::Kind::Next) != (value != 0) : edge.to != value;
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
    const std::vector<Facts> outcomes = after(number, facts);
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
