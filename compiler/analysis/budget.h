#pragma once

#include <cstddef>

namespace qsc::analysis {

/// Keeps an analysis linear in the size of the model: when the budget runs out, the answer is "unknown".
class Budget {
 public:
  explicit Budget(std::size_t modelSize) : left_(stepsForAnyModel + stepsForEachPart * modelSize) {}

  /// Returns false, spending nothing, if there is not that much left.
  [[nodiscard]] bool spend(std::size_t steps) {
    if (steps > left_) return false;
    left_ -= steps;
    return true;
  }

 private:
  static constexpr std::size_t stepsForAnyModel = 500'000;
  static constexpr std::size_t stepsForEachPart = 16;

  std::size_t left_;
};

}  // namespace qsc::analysis
