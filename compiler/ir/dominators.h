#pragma once

#include <cstdint>
#include <vector>

#include "compiler/ir/function.h"

namespace qsc::ir {

/// Which blocks of a function lie on every way to which.
class Dominators {
 public:
  /// Each label that is jumped to must have a block.
  explicit Dominators(const Function& function);

  /// Every way to `later` passes `earlier`. So it does if they are the same, or if nothing reaches `later`.
  [[nodiscard]] bool dominates(Label earlier, Label later) const;

 private:
  /// The numbers that a block and all that it dominates have, in an order that keeps each such set together.
  struct Span {
    std::uint32_t first = 0;
    std::uint32_t size = 0;  ///< 0 for a block that nothing reaches.
  };

  std::vector<Span> spans_;  ///< By label.
};

}  // namespace qsc::ir
