#include "runtime/stats/pooled_quantiles.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "runtime/stats/moments.h"

namespace qsc::stats {
namespace {

double dot(const std::array<double, PooledQuantiles::groups>& one,
           const std::array<double, PooledQuantiles::groups>& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

}  // namespace

bool PooledQuantiles::add(std::int64_t run, std::span<const Bin> bins) {
  std::int64_t total = total_;
  for (const Bin& bin : bins) {
    if (bin.weight > std::numeric_limits<std::int64_t>::max() / 2 - total) return false;
    total += bin.weight;
  }
  const std::size_t group = static_cast<std::size_t>(run) % groups;
  sizes_[group] += total - std::exchange(total_, total);

  auto octave = octaves_.end();
  for (const Bin& bin : bins) {
    const std::size_t index = binOf(bin.greatest);
    if (octave == octaves_.end() || octave->first != index / binsInOctave)
      octave = octaves_.try_emplace(index / binsInOctave).first;
    std::uint32_t& place = octave->second[index % binsInOctave];
    if (place == 0) {
      cells_.emplace_back();
      place = static_cast<std::uint32_t>(cells_.size());
    }
    cells_[place - 1].all.add(bin);
    cells_[place - 1].weights[group] += bin.weight;
  }
  return true;
}

void PooledQuantiles::forEachCell(const auto& visit) const {
  for (const auto& [exponent, places] : octaves_) {
    for (const std::uint32_t place : places) {
      if (place != 0 && !visit(cells_[place - 1])) return;
    }
  }
}

/// A bin's observations are taken as evenly spread, or its width would be an error that no number of runs shrinks.
double PooledQuantiles::valueAt(double p) const {
  std::int64_t rank = std::min(total_, rankOf(p, total_));
  double value = 0;
  forEachCell([&](const Cell& cell) {
    const Bin& bin = cell.all;
    if (rank <= bin.weight) {
      const auto steps = static_cast<double>(std::max<std::int64_t>(1, bin.weight - 1));
      value = std::lerp(bin.least, bin.greatest, static_cast<double>(rank - 1) / steps);
    }
    return (rank -= bin.weight) > 0;
  });
  return value;
}

PooledQuantiles::Quantile PooledQuantiles::quantile(double p, bool runsDiffer) const {
  Quantile found{.value = valueAt(p)};
  std::array<std::int64_t, groups> below{};
  forEachCell([&](const Cell& cell) {
    if (cell.all.least > found.value) return false;
    std::ranges::transform(below, cell.weights, below.begin(), std::plus{});
    return true;
  });

  const auto total = static_cast<double>(total_);
  const double share = static_cast<double>(std::reduce(below.begin(), below.end())) / total;
  double used = 0;
  for (std::size_t group = 0; group < groups; ++group) {
    found.residuals[group] = static_cast<double>(below[group]) - share * static_cast<double>(sizes_[group]);
    used += sizes_[group] > 0 ? 1 : 0;
    found.groupsAbove += below[group] < sizes_[group] ? 1 : 0;
  }
  if (used < 2) {
    found.halfWidth = std::numeric_limits<double>::quiet_NaN();
  } else if (runsDiffer) {
    const double variance = dot(found.residuals, found.residuals) * used / (used - 1) / (total * total);
    const double margin = studentQuantile(used - 1) * std::sqrt(std::max(variance, p * (1 - p) / total));
    found.halfWidth = std::max(valueAt(p + margin) - found.value, found.value - valueAt(p - margin));
  }
  return found;
}

double halfWidthOfDifference(const PooledQuantiles::Quantile& one, const PooledQuantiles::Quantile& other) {
  const double sizes = std::sqrt(dot(one.residuals, one.residuals) * dot(other.residuals, other.residuals));
  const double correlation = sizes == 0 ? 0 : std::min(1.0, dot(one.residuals, other.residuals) / sizes);
  const double apart = one.halfWidth - other.halfWidth;
  return std::sqrt(apart * apart + 2 * (1 - correlation) * one.halfWidth * other.halfWidth);
}

}  // namespace qsc::stats
