#include "compiler/theory/law.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "compiler/analysis/outcomes.h"

namespace qsc::theory {

using model::Expression;
using model::Operator;
using Kind = Expression::Kind;

namespace {

constexpr int deepestSearch = 300;
constexpr double unbounded = -std::numeric_limits<double>::infinity();
/// RN is a whole number from 0 to 999.
constexpr Law randomNumber{499.5, (1000.0 * 1000 - 1) / 12};

Law uniform(double from, double to) { return {(from + to) / 2, (to - from) * (to - from) / 12, std::min(from, to)}; }

Law scaled(const Law& law, double factor) {
  if (factor == 0 || law.variance == 0) return Law::constant(law.mean * factor);
  return {law.mean * factor, law.variance * factor * factor, factor > 0 ? law.least * factor : unbounded,
          law.exponential && factor > 0};
}

Law sum(const Law& a, const Law& b) {
  if (a.meanSquare() == 0) return b;
  if (b.meanSquare() == 0) return a;
  return {a.mean + b.mean, a.variance + b.variance, a.least + b.least};
}

Law product(const Law& a, const Law& b) {
  if (a.variance == 0) return scaled(b, a.mean);
  if (b.variance == 0) return scaled(a, b.mean);
  const double mean = a.mean * b.mean;
  return {mean, a.meanSquare() * b.meanSquare() - mean * mean,
          a.least >= 0 && b.least >= 0 ? a.least * b.least : unbounded};
}

Law spread(const Law& middle, const Law& halfWidth) {
  return {middle.mean, middle.variance + halfWidth.meanSquare() / 3,
          halfWidth.variance == 0 ? middle.least - std::abs(halfWidth.mean) : unbounded};
}

class Mixture {
 public:
  void add(double probability, const Law& part) {
    if (probability > 0) parts_.emplace_back(probability, part);
  }

  [[nodiscard]] Law law() const {
    if (parts_.size() == 1) return parts_[0].second;
    Law whole{.least = -unbounded};
    for (const auto& [probability, part] : parts_) whole.mean += probability * part.mean;
    for (const auto& [probability, part] : parts_) {
      whole.variance += probability * (part.variance + (part.mean - whole.mean) * (part.mean - whole.mean));
      whole.least = std::min(whole.least, part.least);
    }
    return whole;
  }

 private:
  std::vector<std::pair<double, Law>> parts_;
};

Law piecewiseUniform(const model::Points& points) {
  Mixture mixture;
  mixture.add(points.x.front(), Law::constant(points.y.front()));
  for (std::size_t i = 1; i < points.x.size(); ++i) {
    mixture.add(points.x[i] - points.x[i - 1], uniform(points.y[i - 1], points.y[i]));
  }
  mixture.add(1 - points.x.back(), Law::constant(points.y.back()));
  return mixture.law();
}

}  // namespace

std::optional<Law> LawFinder::of(const Expression& expression) {
  if (const auto value = known_.constant(expression)) return Law::constant(*value);
  if (depth_ == deepestSearch) return std::nullopt;
  ++depth_;
  const std::optional<Law> law = dispatch(expression);
  --depth_;
  return law && std::isfinite(law->mean) && !std::isnan(law->variance) ? law : std::nullopt;
}

std::optional<Law> LawFinder::dispatch(const Expression& expression) {
  switch (expression.kind) {
    case Kind::Attribute: return ofAttribute(expression);
    case Kind::Binary:
    case Kind::Spread: return ofBinary(expression);
    case Kind::Distribution: return ofDistribution(expression);
    case Kind::Lookup: return ofLookup(expression);
    case Kind::Unary: {
      const auto operand = expression.op == Operator::Negate ? of(expression.operands[0]) : std::nullopt;
      return operand ? std::optional(scaled(*operand, -1)) : std::nullopt;
    }
    case Kind::ArrivalGap: {
      const double rate = known_.constant(expression.operands[0]).value_or(0);
      return rate > 0 ? std::optional(scaled({1, 1, 0, true}, 1 / rate)) : std::nullopt;
    }
    default: return std::nullopt;
  }
}

std::optional<Law> LawFinder::ofAttribute(const Expression& attribute) {
  if (attribute.attribute == abi::Attribute::RN) return randomNumber;
  const Expression* body = known_.bodyOf(attribute);
  if (body == nullptr) return std::nullopt;
  // A body that refers to itself finds the empty entry.
  const auto [entry, fresh] = bodies_.try_emplace(body);
  if (fresh) entry->second = of(*body);
  return entry->second;
}

std::optional<Law> LawFinder::ofBinary(const Expression& binary) {
  const auto left = of(binary.operands[0]);
  const auto right = left ? of(binary.operands[1]) : std::nullopt;
  if (!right) return std::nullopt;
  if (binary.kind == Kind::Spread) return spread(*left, *right);
  switch (binary.op) {
    case Operator::Add: return sum(*left, *right);
    case Operator::Subtract: return sum(*left, scaled(*right, -1));
    case Operator::Multiply: return product(*left, *right);
    case Operator::Divide: return right->variance == 0 ? std::optional(scaled(*left, 1 / right->mean)) : std::nullopt;
    default: return std::nullopt;
  }
}

std::optional<Law> LawFinder::ofDistribution(const Expression& call) {
  std::vector<double> parameters;
  for (const Expression& operand : std::span(call.operands).subspan(1)) {
    const auto law = of(operand);
    if (!law || law->variance != 0) return std::nullopt;
    parameters.push_back(law->mean);
  }
  return lawOf(call.distribution, parameters);
}

std::optional<Law> LawFinder::ofLookup(const Expression& lookup) {
  const model::Points& points = model_.points[lookup.id];
  if (!points.random) return std::nullopt;
  const auto [entry, fresh] = tables_.try_emplace(lookup.id);
  if (!fresh) return entry->second;
  if (points.type == model::Points::Type::Continuous) return entry->second = piecewiseUniform(points);

  Mixture mixture;
  const std::vector<double> probabilities = analysis::stepProbabilities(points);
  for (std::size_t i = 0; i < probabilities.size(); ++i) {
    const auto part = points.y.empty() ? of(lookup.operands[i + 1]) : Law::constant(points.y[i]);
    if (!part) return std::nullopt;
    mixture.add(probabilities[i], *part);
  }
  return entry->second = mixture.law();
}

}  // namespace qsc::theory
