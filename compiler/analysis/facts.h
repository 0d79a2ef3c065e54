#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "compiler/analysis/budget.h"
#include "compiler/analysis/known_values.h"

namespace qsc::analysis {

/// A parameter or, with no key, the priority.
using Property = std::optional<EntityKey>;

struct Fact {
  double value = 0;
  bool drawn = false;  ///< Chance chose it, and not the way by which the transaction came.

  auto operator<=>(const Fact&) const = default;
};

/// What is known of one transaction.
using Facts = std::map<Property, Fact>;

/// Values that an expression can be expected to have.
struct Values {
  std::vector<double> some;  ///< In rising order.
  bool all = false;          ///< It can have no others.

  [[nodiscard]] bool isOne() const { return all && some.size() == 1; }
};

/// Evaluates what depends only on a transaction's properties, on constants and on chance.
class Evaluator {
 public:
  Evaluator(const model::Model& model, const KnownValues& known, Budget& budget)
      : model_(model), known_(known), budget_(budget) {}

  [[nodiscard]] Values of(const model::Expression& expression, const Facts& facts);
  /// The property that the expression is, if it is one that can be told.
  [[nodiscard]] std::optional<Property> propertyOf(const model::Expression& expression) const;

 private:
  Values dispatch(const model::Expression& expression, const Facts& facts);
  Values ofAttribute(const model::Expression& attribute, const Facts& facts);
  Values ofOperation(const model::Expression& operation, const Facts& facts);
  Values ofLookup(const model::Expression& lookup, const Facts& facts);
  Values ofDistribution(const model::Expression& call, const Facts& facts);

  const model::Model& model_;
  const KnownValues& known_;
  Budget& budget_;
  int depth_ = 0;
};

/// If the values are many, keeps only one for each way in which they compare with the limits.
void thinOut(Values& values, const std::set<double>& limits);

}  // namespace qsc::analysis
