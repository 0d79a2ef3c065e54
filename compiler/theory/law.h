#pragma once

#include <map>
#include <optional>
#include <span>

#include "compiler/analysis/known_values.h"
#include "compiler/model/model.h"

namespace qsc::theory {

namespace block = model::block;
namespace command = model::command;

/// What queueing theory needs to know of a random value that is drawn anew, independently, each time.
struct Law {
  double mean = 0;      ///< Finite.
  double variance = 0;  ///< May be infinite.
  /// A lower bound. Where there is none, less than one draw in a million falls below this.
  double least = 0;
  bool exponential = false;

  [[nodiscard]] static Law constant(double value) { return {value, 0, value}; }
  [[nodiscard]] double meanSquare() const { return variance + mean * mean; }
};

/// Nothing if the parameters are not valid, or the mean is infinite.
[[nodiscard]] std::optional<Law> lawOf(random::Distribution distribution, std::span<const double> parameters);

class LawFinder {
 public:
  LawFinder(const model::Model& model, const analysis::KnownValues& known) : model_(model), known_(known) {}

  /// Nothing if the value depends on the model's state, or its moments have no simple form.
  [[nodiscard]] std::optional<Law> of(const model::Expression& expression);

 private:
  std::optional<Law> dispatch(const model::Expression& expression);
  std::optional<Law> ofAttribute(const model::Expression& attribute);
  std::optional<Law> ofBinary(const model::Expression& binary);
  std::optional<Law> ofDistribution(const model::Expression& call);
  std::optional<Law> ofLookup(const model::Expression& lookup);

  const model::Model& model_;
  const analysis::KnownValues& known_;
  std::map<const model::Expression*, std::optional<Law>> bodies_;
  std::map<std::int32_t, std::optional<Law>> tables_;  ///< By their place in Model::points.
  int depth_ = 0;
};

}  // namespace qsc::theory
