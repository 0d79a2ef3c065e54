#include "runtime/stats/quantile_sketch.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace qsc::stats {
namespace {

// A double's exponent and the top of its mantissa name its bucket, so no logarithm is needed.
constexpr unsigned mantissaBits = 52;
constexpr unsigned bucketBits = 8;
constexpr std::size_t bucketsInOctave = std::size_t{1} << bucketBits;

}  // namespace

void QuantileSketch::add(double value, std::int64_t weight) {
  if (weight <= 0) return;
  total_ += weight;
  if (value <= 0) {
    zeros_ += weight;
    return;
  }
  const auto bits = std::bit_cast<std::uint64_t>(value);
  const std::size_t index = (bits >> (mantissaBits - bucketBits)) % bucketsInOctave;
  Bucket& bucket = octave(static_cast<int>(bits >> mantissaBits))[index];
  bucket.weight += weight;
  bucket.greatest = std::max(bucket.greatest, value);
}

QuantileSketch::Octave& QuantileSketch::octave(int exponent) {
  if (octaves_.empty()) firstExponent_ = exponent;
  if (exponent < firstExponent_) {
    octaves_.insert(octaves_.begin(), firstExponent_ - exponent, {});
    firstExponent_ = exponent;
  }
  const auto index = static_cast<std::size_t>(exponent - firstExponent_);
  if (index >= octaves_.size()) octaves_.resize(index + 1);
  if (octaves_[index].empty()) octaves_[index].resize(bucketsInOctave);
  return octaves_[index];
}

double QuantileSketch::quantile(double p) const {
  // A product that should be whole can round to just above it: 0.07 * 100 must give rank 7.
  const double share = std::clamp(p, 0.0, 1.0) * (1 - 2 * std::numeric_limits<double>::epsilon());
  const auto rank = std::max<std::int64_t>(1, std::llround(std::ceil(share * static_cast<double>(total_))));
  std::int64_t seen = zeros_;
  if (seen >= rank) return 0;
  for (const Octave& buckets : octaves_) {
    for (const Bucket& bucket : buckets) {
      seen += bucket.weight;
      if (seen >= rank) return bucket.greatest;
    }
  }
  return 0;
}

void QuantileSketch::clear() { *this = {}; }

}  // namespace qsc::stats
