#pragma once

#include <map>
#include <vector>

#include "compiler/analysis/survey.h"
#include "compiler/theory/law.h"

namespace qsc::theory {

/// Tells the sign of a time. What it reads of the model's state is taken not to be negative.
class SignFinder {
 public:
  explicit SignFinder(const analysis::Survey& survey) : survey_(survey), laws_(survey.model, survey.known) {}

  [[nodiscard]] bool mayBeNegative(const model::Expression& time);
  /// It is finite, and its values add up past any bound.
  [[nodiscard]] bool passesTime(const model::Expression& time);

 private:
  const analysis::Survey& survey_;
  LawFinder laws_;
  std::map<const model::Expression*, bool> negativeBodies_;
  int depth_ = 0;
};

/// Whether the blocks that are `live`, or what they evaluate, show a way to stop a run: Exit, data that can run out, or
/// the makings of an error.
[[nodiscard]] bool mayFail(const analysis::Survey& survey, const std::vector<bool>& live);

}  // namespace qsc::theory
