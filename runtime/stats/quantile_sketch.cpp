#include "runtime/stats/quantile_sketch.h"

#include <cmath>
#include <iterator>
#include <limits>

namespace qsc::stats {

std::int64_t rankOf(double p, std::int64_t total) {
  // A product that should be whole can round to just above it: 0.07 * 100 must give rank 7.
  const double share = std::clamp(p, 0.0, 1.0) * (1 - 2 * std::numeric_limits<double>::epsilon());
  return std::max<std::int64_t>(1, std::llround(std::ceil(share * static_cast<double>(total))));
}

double quantileOf(std::span<const Bin> bins, double p) {
  std::int64_t total = 0;
  for (const Bin& bin : bins) total += bin.weight;
  std::int64_t rank = rankOf(p, total);
  for (const Bin& bin : bins) {
    rank -= bin.weight;
    if (rank <= 0) return bin.greatest;
  }
  return 0;
}

void QuantileSketch::add(double value, std::int64_t weight) {
  if (weight <= 0) return;
  const std::size_t bin = binOf(value);
  if (bin == 0) {
    zeros_ += weight;
  } else {
    octave(static_cast<int>(bin / binsInOctave))[bin % binsInOctave].add({weight, value, value});
  }
}

QuantileSketch::Octave& QuantileSketch::octave(int exponent) {
  if (octaves_.empty()) firstExponent_ = exponent;
  if (exponent < firstExponent_) {
    octaves_.insert(octaves_.begin(), firstExponent_ - exponent, {});
    firstExponent_ = exponent;
  }
  const auto index = static_cast<std::size_t>(exponent - firstExponent_);
  if (index >= octaves_.size()) octaves_.resize(index + 1);
  if (octaves_[index].empty()) octaves_[index].resize(binsInOctave);
  return octaves_[index];
}

std::vector<Bin> QuantileSketch::bins() const {
  std::vector<Bin> used;
  if (zeros_ > 0) used.push_back({.weight = zeros_});
  for (const Octave& bins : octaves_)
    std::ranges::copy_if(bins, std::back_inserter(used), [](const Bin& bin) { return bin.weight > 0; });
  return used;
}

void QuantileSketch::clear() { *this = {}; }

}  // namespace qsc::stats
