#include "runtime/stats/mser.h"

#include <limits>
#include <numeric>

#include "runtime/stats/moments.h"

namespace qsc::stats {

std::optional<std::size_t> mser5(std::span<const double> observations) {
  constexpr std::size_t batchSize = 5;
  const std::size_t batches = observations.size() / batchSize;
  if (batches < 4) return std::nullopt;

  // A short tail can have a small spread by chance, so the last quarter is always kept.
  const std::size_t mostDropped = batches * 3 / 4;
  Moments kept;
  std::size_t best = 0;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t dropped = batches; dropped-- > 0;) {
    const auto batch = observations.subspan(dropped * batchSize, batchSize);
    kept.add(std::accumulate(batch.begin(), batch.end(), 0.0) / batchSize);
    if (dropped > mostDropped || kept.count() < 2) continue;

    const auto count = static_cast<double>(kept.count());
    // The floor keeps rounding noise in a constant series from choosing the answer.
    const double variance = kept.stddev() * kept.stddev() + 1e-18 * kept.mean() * kept.mean();
    const double statistic = variance * (count - 1) / (count * count);
    if (statistic <= least) {
      least = statistic;
      best = dropped;
    }
  }
  if (best > batches / 2) return std::nullopt;
  return best * batchSize;
}

}  // namespace qsc::stats
