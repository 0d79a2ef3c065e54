#include "compiler/analysis/outcomes.h"

#include <algorithm>
#include <set>

namespace qsc::analysis {

using model::Expression;
using Kind = Expression::Kind;

namespace {

constexpr int deepestSearch = 64;

}  // namespace

std::vector<double> stepProbabilities(const model::Points& points) {
  std::vector<double> probabilities;
  double below = 0;
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    const double upTo = i + 1 == points.x.size() ? 1 : std::clamp(points.x[i], below, 1.0);
    probabilities.push_back(upTo - below);
    below = upTo;
  }
  return probabilities;
}

OutcomeFinder::OutcomeFinder(const model::Model& model, const model::EffectsByBlock& effects, const KnownValues& known)
    : model_(model), known_(known), budget_(model.blocks.size()) {
  for (std::int32_t number = 1; number <= model.blockCount(); ++number) {
    for (const model::Setting& setting : effects[number].sets) note(setting, number);
  }
  model::forEachOf<model::statement::Assign>(model, [&](const model::statement::Assign& assign) {
    if (assign.target.isAttribute(abi::Attribute::P)) written(assign.target.operands[0]).writtenOtherwise = true;
  });
}

OutcomeFinder::Parameter& OutcomeFinder::written(const Expression& entity) { return parameters_[known_.keyOf(entity)]; }

void OutcomeFinder::note(const model::Setting& setting, std::int32_t number) {
  if (!setting.target->isEntity(model::EntityKind::Parameter)) return;
  Parameter& parameter = written(*setting.target);
  if (setting.toBlockNumber) {
    parameter.callers.push_back(number);
  } else if (setting.value != nullptr) {
    parameter.assigned.push_back(setting.value);
  } else {
    parameter.writtenOtherwise = true;
  }
}

Outcomes OutcomeFinder::of(const Expression& expression) {
  if (const auto value = known_.constant(expression)) return {{{*value, 1}}};
  if (expression.isFixedEntity() && expression.entity == model::EntityKind::Block) {
    return {{{static_cast<double>(expression.id), 1}}};
  }
  if (depth_ == deepestSearch || !budget_.spend(1)) return std::nullopt;
  ++depth_;
  Outcomes outcomes = dispatch(expression);
  --depth_;
  return outcomes;
}

Outcomes OutcomeFinder::dispatch(const Expression& expression) {
  if (expression.kind == Kind::Entity && !expression.isFixedEntity()) return of(expression.operands[0]);
  if (expression.kind == Kind::Lookup) return ofLookup(expression);
  if (expression.kind == Kind::Binary && expression.op == model::Operator::Add) return ofSum(expression);
  if (expression.isAttribute(abi::Attribute::P)) return ofParameter(expression.operands[0]);
  if (const Expression* body = known_.bodyOf(expression)) return of(*body);
  return std::nullopt;
}

Outcomes OutcomeFinder::ofLookup(const Expression& lookup) {
  const model::Points& points = model_.points[lookup.id];
  if (points.type == model::Points::Type::Continuous) return std::nullopt;
  const std::size_t count = points.y.empty() ? lookup.operands.size() - 1 : points.y.size();
  if (!budget_.spend(count)) return std::nullopt;

  const std::vector<double> probabilities = points.random ? stepProbabilities(points) : std::vector(count, unknown);
  std::vector<Outcome> all;
  for (std::size_t i = 0; i < count; ++i) {
    const Outcomes values = points.y.empty() ? of(lookup.operands[i + 1]) : Outcomes{{{points.y[i], 1}}};
    if (!values) return std::nullopt;
    for (const Outcome& outcome : *values) all.push_back({outcome.value, outcome.probability * probabilities[i]});
  }
  return all;
}

Outcomes OutcomeFinder::ofSum(const Expression& sum) {
  const Outcomes left = of(sum.operands[0]);
  const Outcomes right = of(sum.operands[1]);
  if (!left || !right || !budget_.spend(left->size() * right->size())) return std::nullopt;
  std::vector<Outcome> all;
  for (const Outcome& a : *left) {
    for (const Outcome& b : *right) all.push_back({a.value + b.value, a.probability * b.probability});
  }
  return all;
}

Outcomes OutcomeFinder::ofParameter(const Expression& entity) {
  const auto key = known_.keyOf(entity);
  const auto found = parameters_.find(key);
  if (!key || found == parameters_.end() || found->second.writtenOtherwise) return std::nullopt;
  if (parameters_.contains(std::nullopt) && known_.canBeComputed(*key)) return std::nullopt;

  Parameter& parameter = found->second;
  if (!parameter.visited) {
    parameter.visited = true;
    std::set<double> values(parameter.callers.begin(), parameter.callers.end());
    for (const Expression* assigned : parameter.assigned) {
      const Outcomes outcomes = of(*assigned);
      if (!outcomes) return std::nullopt;
      for (const Outcome& outcome : *outcomes) values.insert(outcome.value);
    }
    parameter.outcomes.emplace();
    for (const double value : values) parameter.outcomes->push_back({value});
  }
  if (!parameter.outcomes || !budget_.spend(parameter.outcomes->size())) return std::nullopt;
  return parameter.outcomes;
}

}  // namespace qsc::analysis
