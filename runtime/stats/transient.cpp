#include "runtime/stats/transient.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "runtime/stats/moments.h"

namespace qsc::stats {
namespace {

/// Of a float, and so of a series that is constant on paper.
constexpr double relativeRounding = 1e-6;

double meanOf(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

std::size_t mser(std::span<const double> values) {
  Moments kept;
  std::size_t best = 0;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t dropped = values.size(); dropped-- > 0;) {
    kept.add(values[dropped]);
    if (dropped > values.size() * 3 / 4 || kept.count() < 2) continue;
    const auto count = static_cast<double>(kept.count());
    const double rounding = relativeRounding * kept.mean();
    const double statistic = (kept.squares() / count + rounding * rounding) / count;
    if (statistic <= least) {
      least = statistic;
      best = dropped;
    }
  }
  return best;
}

// The mean of n values varies as that of n / memory independent ones would.
std::size_t memoryOf(std::span<const std::span<const float>> runs, std::size_t length) {
  const std::size_t half = length - length / 2;
  Moments starts;
  Moments halves;
  for (const std::span<const float> run : runs) {
    starts.add(run.front());
    halves.add(meanOf(run.subspan(length / 2, half)));
  }
  double squares = 0;
  for (std::size_t at = length / 2; at < length; ++at) {
    Moments point;
    for (const std::span<const float> run : runs) point.add(run[at]);
    squares += point.squares() / static_cast<double>(half);
  }
  const double spread = std::sqrt(squares / static_cast<double>(runs.size() - 1));
  if (spread <= relativeRounding * halves.mean() || std::abs(starts.mean() - halves.mean()) < spread / 3) return 0;
  return std::min(length / 2, static_cast<std::size_t>(static_cast<double>(half) * halves.squares() / squares));
}

// MSER alone often cuts deep into a steady series, after a spell of noise. So its cut is moved back to where the series
// first comes to its final level after the last point that is beyond all doubt away from it.
Transient transientOf(std::span<const std::span<const float>> runs, std::size_t length) {
  const auto count = static_cast<double>(runs.size());
  std::vector<Moments> points(length);
  for (const std::span<const float> run : runs) {
    for (std::size_t at = 0; at < length; ++at) points[at].add(run[at]);
  }
  std::vector<double> means;
  Moments level;
  Moments variance;
  for (const Moments& point : points) {
    means.push_back(point.mean());
    if (means.size() <= length / 2) continue;
    level.add(point.mean());
    variance.add(point.squares() / (count - 1));
  }
  const double rounding = relativeRounding * std::abs(level.mean());
  const auto offsetAt = [&](std::size_t at) {
    return std::abs(means[at] - level.mean()) > rounding ? means[at] - level.mean() : 0;
  };

  constexpr double errorsBeyondDoubt = 4;
  const std::size_t cut = mser(means);
  Transient found{.noisy = variance.mean() > 0};
  std::size_t lastAway = 0;
  for (std::size_t at = 0; at < cut; ++at) {
    const double error = std::sqrt(std::max(variance.mean(), points[at].squares() / (count - 1)) / count);
    if (std::abs(offsetAt(at)) <= errorsBeyondDoubt * error) continue;
    lastAway = at;
    found.significant = true;
  }
  found.length = lastAway;
  while (found.length < cut && offsetAt(found.length) * offsetAt(lastAway) > 0) ++found.length;
  if (found.significant || found.length == 0) return found;

  Moments shortfalls;
  for (const std::span<const float> run : runs)
    shortfalls.add(meanOf(run.first(found.length)) - meanOf(run.first(length).subspan(length / 2)));
  found.significant = std::abs(shortfalls.mean()) > shortfalls.halfWidth();
  return found;
}

}  // namespace qsc::stats
