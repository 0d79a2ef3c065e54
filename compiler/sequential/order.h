#pragma once

#include <vector>

#include "compiler/sequential/network.h"

namespace qsc::sequential {

/// Throws an Obstacle unless the condition holds.
inline void require(bool condition, Range range, const char* reason) {
  if (!condition) throw Obstacle{range, reason};
}

/// The next block and, if the block chooses, the other one. Throws an Obstacle if requests cannot be led that way.
[[nodiscard]] std::vector<std::int32_t> successors(const analysis::Survey& survey, std::int32_t block);

/// The blocks that requests pass, each after all that lead to it. All blocks that take one resource stand together.
/// Timer segments, which the event engine runs, are left out. Throws an Obstacle.
[[nodiscard]] std::vector<std::int32_t> blocksInOrder(const analysis::Survey& survey);

}  // namespace qsc::sequential
