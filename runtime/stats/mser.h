#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace qsc::stats {

/// MSER-5: how many of the first observations to drop so that the mean of the rest has the least standard error,
/// working on the means of batches of five. Empty when that is more than half of them, which means that the series has
/// not settled, or when there are fewer than four batches.
[[nodiscard]] std::optional<std::size_t> mser5(std::span<const double> observations);

}  // namespace qsc::stats
