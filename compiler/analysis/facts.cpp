#include "compiler/analysis/facts.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "compiler/analysis/outcomes.h"
#include "runtime/abi/traits.h"

namespace qsc::analysis {

using model::Expression;
using model::Operator;
using Kind = Expression::Kind;

namespace {

constexpr int deepestEvaluation = 64;
constexpr double firstString = 1e12;
constexpr std::size_t sampleSize = 1000;

class SampleSource final : public random::Source {
 public:
  double uniform() override { return static_cast<double>(engine_()) / std::minstd_rand::modulus; }

 private:
  std::minstd_rand engine_;
};

std::optional<double> resultOf(Operator op, double left, double right) {
  if (op == Operator::Not) return left == 0;
  if (op == Operator::And) return left != 0 && right != 0;
  if (op == Operator::Or) return left != 0 || right != 0;
  if (op != Operator::Remainder && op != Operator::IntegerDivide) return fold(op, left, right);
  if (left < 0 || right < 1 || left != std::trunc(left) || right != std::trunc(right)) return std::nullopt;
  return op == Operator::Remainder ? std::fmod(left, right) : std::trunc(left / right);
}

/// The points of a function that is not continuous which can apply.
std::optional<std::vector<std::size_t>> pointsFor(const model::Points& points, const Values& arguments) {
  std::vector<std::size_t> chosen;
  if (points.random) {
    const std::vector<double> probabilities = stepProbabilities(points);
    for (std::size_t point = 0; point < probabilities.size(); ++point) {
      if (probabilities[point] > 0) chosen.push_back(point);
    }
    return chosen;
  }
  if (!arguments.all) return std::nullopt;
  for (const double argument : arguments.some) {
    const auto found = std::ranges::lower_bound(points.x, argument);
    if (points.type == model::Points::Type::List && (found == points.x.end() || *found != argument))
      return std::nullopt;
    chosen.push_back(std::min<std::size_t>(found - points.x.begin(), points.x.size() - 1));
  }
  return chosen;
}

Values sampleOfLines(const model::Points& points) {
  Values values;
  for (std::size_t point = 1; point < points.x.size(); ++point) {
    if (points.x[point] == points.x[point - 1]) continue;
    for (const double along : {0.0137, 0.2713, 0.5077, 0.7331, 0.9871})
      values.some.push_back(std::lerp(points.y[point - 1], points.y[point], along));
  }
  return values;
}

}  // namespace

std::optional<Property> Evaluator::propertyOf(const Expression& expression) const {
  if (expression.isAttribute(abi::Attribute::PR)) return std::make_optional<Property>();
  const auto key = expression.isAttribute(abi::Attribute::P) ? known_.keyOf(expression.operands[0]) : std::nullopt;
  return key ? std::make_optional<Property>(key) : std::nullopt;
}

Values Evaluator::of(const Expression& expression, const Facts& facts) {
  if (const auto value = known_.constant(expression)) return {{*value}, true};
  if (depth_ == deepestEvaluation) return {};
  ++depth_;
  Values values = dispatch(expression, facts);
  --depth_;
  if (!budget_.spend(1 + values.some.size())) return {};
  std::ranges::sort(values.some);
  values.some.erase(std::ranges::unique(values.some).begin(), values.some.end());
  return values;
}

Values Evaluator::dispatch(const Expression& expression, const Facts& facts) {
  if (!budget_.spend(1)) return {};
  switch (expression.kind) {
    // Its system number is not known yet, but differs from all others.
    case Kind::Name: return {{static_cast<double>(abi::firstSystemNumber + expression.id)}, true};
    // Likewise a string, where strings are compared as strings.
    case Kind::String: return model_.asMeant ? Values{{firstString + expression.id}, true} : Values{};
    case Kind::Attribute: return ofAttribute(expression, facts);
    case Kind::Unary:
    case Kind::Binary: return ofOperation(expression, facts);
    case Kind::Lookup: return ofLookup(expression, facts);
    case Kind::Distribution: return ofDistribution(expression, facts);
    case Kind::Entity: return expression.isFixedEntity() ? Values{} : of(expression.operands[0], facts);
    case Kind::Math: {
      Values values = expression.math == abi::Math::Int ? of(expression.operands[0], facts) : Values{};
      for (double& value : values.some) value = model_.wholePart(value);
      return values;
    }
    default: return {};
  }
}

Values Evaluator::ofAttribute(const Expression& attribute, const Facts& facts) {
  if (attribute.attribute == abi::Attribute::RN) {
    Values values{std::vector<double>(1000), true};
    std::iota(values.some.begin(), values.some.end(), 0);
    return values;
  }
  if (const Expression* body = known_.bodyOf(attribute)) return of(*body, facts);
  const std::optional<Property> property = propertyOf(attribute);
  const auto fact = property ? facts.find(*property) : facts.end();
  return fact == facts.end() ? Values{} : Values{{fact->second.value}, true};
}

Values Evaluator::ofOperation(const Expression& operation, const Facts& facts) {
  const Values left = of(operation.operands[0], facts);
  const Values right = operation.kind == Kind::Binary ? of(operation.operands[1], facts) : Values{{0}, true};
  if (operation.op == Operator::And || operation.op == Operator::Or) {
    const bool decisive = operation.op == Operator::Or;
    const auto decides = [&](const Values& side) { return side.isOne() && (side.some[0] != 0) == decisive; };
    if (decides(left) || decides(right)) return {{static_cast<double>(decisive)}, true};
  }
  if (!budget_.spend(left.some.size() * right.some.size())) return {};
  Values values{.all = left.all && right.all};
  for (const double first : left.some) {
    for (const double second : right.some) {
      const std::optional<double> result = resultOf(operation.op, first, second);
      if (!result) return {};
      values.some.push_back(*result);
    }
  }
  return values;
}

Values Evaluator::ofLookup(const Expression& lookup, const Facts& facts) {
  const model::Points& points = model_.points[lookup.id];
  if (points.random && !budget_.spend(points.x.size())) return {};
  if (points.type == model::Points::Type::Continuous) return points.random ? sampleOfLines(points) : Values{};
  const auto chosen = pointsFor(points, of(lookup.operands[0], facts));
  if (!chosen) return {};
  Values values{.all = true};
  for (const std::size_t point : *chosen) {
    const Values part = points.y.empty() ? of(lookup.operands[point + 1], facts) : Values{{points.y[point]}, true};
    values.some.insert(values.some.end(), part.some.begin(), part.some.end());
    values.all = values.all && part.all;
  }
  return values;
}

Values Evaluator::ofDistribution(const Expression& call, const Facts& facts) {
  std::vector<double> parameters;
  for (const Expression& operand : std::span(call.operands).subspan(1)) {
    const Values given = of(operand, facts);
    if (!given.isOne()) return {};
    parameters.push_back(given.some[0]);
  }
  if (random::violatedRule(call.distribution, parameters) != nullptr || !budget_.spend(sampleSize)) return {};
  Values values;
  const double first = std::trunc(parameters[0]);
  if (call.distribution == random::Distribution::DUniform && parameters[1] - first < sampleSize) {
    values = {std::vector<double>(static_cast<std::size_t>(std::trunc(parameters[1]) - first) + 1), true};
    std::iota(values.some.begin(), values.some.end(), first);
    return values;
  }
  SampleSource source;
  while (values.some.size() < sampleSize)
    values.some.push_back(random::draw(call.distribution, parameters, source, random::Method::Native));
  return values;
}

void thinOut(Values& values, const std::set<double>& limits) {
  constexpr std::size_t few = 16;
  if (values.some.size() <= few) return;
  const auto alike = [&](double left, double right) { return limits.equal_range(left) == limits.equal_range(right); };
  values.some.erase(std::ranges::unique(values.some, alike).begin(), values.some.end());
  values.all = false;
}

}  // namespace qsc::analysis
