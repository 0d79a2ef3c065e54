#pragma once

#include <limits>
#include <map>
#include <optional>
#include <vector>

#include "compiler/analysis/budget.h"
#include "compiler/analysis/known_values.h"

namespace qsc::analysis {

/// A figure that cannot be told. Arithmetic carries it along, and no comparison with it holds.
inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

struct Outcome {
  double value = 0;
  double probability = unknown;  ///< Known only where it is the same each time, whatever went before.
};
/// All the values that something can have, or nothing if they cannot be listed.
using Outcomes = std::optional<std::vector<Outcome>>;

/// The probability of each point of a step function of RN.
[[nodiscard]] std::vector<double> stepProbabilities(const model::Points& points);

/// Lists the values of expressions that choose among a few: constants, functions of them, and parameters that are
/// only ever assigned such values.
class OutcomeFinder {
 public:
  OutcomeFinder(const model::Model& model, const model::EffectsByBlock& effects, const KnownValues& known);

  [[nodiscard]] Outcomes of(const model::Expression& expression);

 private:
  struct Parameter {
    std::vector<const model::Expression*> assigned;
    std::vector<double> callers;  ///< The blocks that TRANSFER SBR notes in it.
    bool writtenOtherwise = false;
    bool visited = false;
    Outcomes outcomes;
  };

  void note(const model::Setting& setting, std::int32_t number);
  Parameter& written(const model::Expression& entity);
  Outcomes dispatch(const model::Expression& expression);
  Outcomes ofLookup(const model::Expression& lookup);
  Outcomes ofSum(const model::Expression& sum);
  Outcomes ofParameter(const model::Expression& entity);

  const model::Model& model_;
  const KnownValues& known_;
  std::map<std::optional<EntityKey>, Parameter> parameters_;  ///< No key stands for a computed parameter number.
  Budget budget_;
  int depth_ = 0;
};

}  // namespace qsc::analysis
