#include "runtime/random/world.h"

#include <bit>
#include <cassert>
#include <cmath>
#include <deque>

namespace qsc::random {
namespace {

constexpr uint32_t worldModulus = 0x7fffffff;
constexpr uint64_t worldMultiplier = 397204094;
constexpr uint32_t million = 1000000;

}  // namespace

WorldStream::WorldStream(uint32_t seed) : state_(seed % worldModulus == 0 ? 1 : seed) {}

uint32_t WorldStream::nextByte() {
  if (bytesLeft_ == 0) {
    state_ = static_cast<uint32_t>(state_ * worldMultiplier % worldModulus);
    bytesLeft_ = 3;
  }
  return state_ >> 8 * (3 - bytesLeft_--) & 0xff;
}

uint32_t WorldStream::below(uint32_t n) {
  if (n <= 1) return 0;
  const auto bits = static_cast<uint32_t>(std::bit_width(n - 1));
  for (;;) {
    uint32_t value = 0;
    for (uint32_t shift = 0; shift < bits; shift += 8) value |= nextByte() << shift;
    value &= ~uint32_t{0} >> (32 - bits);
    if (value < n) return value;
  }
}

double WorldStream::fraction() { return below(million) / double{million}; }

AliasTable::AliasTable(std::span<const double> cumulative, bool continuous) {
  assert(!cumulative.empty());
  const size_t count = cumulative.size();
  const auto millionths = [&](size_t point) {
    return point < count ? std::floor(cumulative[point] * million + 0.5) : million;
  };

  std::deque<size_t> small;
  std::deque<size_t> large;
  cells_.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    const double weight =
        continuous ? millionths(i + 1) - millionths(i) : millionths(i) - (i == 0 ? 0 : millionths(i - 1));
    cells_.push_back({static_cast<double>(count) * weight, i});
    (cells_.back().cutoff < million ? small : large).push_back(i);
  }

  while (!small.empty() && !large.empty()) {
    Cell& filled = cells_[small.front()];
    small.pop_front();
    filled.alias = large.front();
    Cell& donor = cells_[filled.alias];
    donor.cutoff -= million - filled.cutoff;
    if (donor.cutoff < million) {
      small.push_front(filled.alias);
      large.pop_front();
    }
  }
}

size_t AliasTable::draw(WorldStream& stream) const {
  const uint32_t level = stream.below(million);
  const size_t cell = stream.below(static_cast<uint32_t>(cells_.size()));
  return level < cells_[cell].cutoff ? cell : cells_[cell].alias;
}

}  // namespace qsc::random
