#pragma once

#include <bit>

#include "runtime/abi/entry_points.h"
#include "runtime/abi/rounding.h"

namespace qsc::runtime {

/// Adds times so that sums which are equal on paper are equal here: 0.1 + 0.2 is 0.3, and t + 0.1 + 0.2 is t + 0.3.
///
/// It counts in ticks, of which each simple delay met so far is a whole number. A time in ticks is cut to 50 bits,
/// so that it can be got back exactly from the nearest double, and adding whole ticks to it is exact.
class PaperTime {
 public:
  /// With 0 ticks to the unit it does plain binary arithmetic, as the older GPSS systems do.
  explicit PaperTime(double ticks) { setTicks(ticks); }

  /// `delay` must not be negative. If it is a simple fraction that the ticks do not divide, they become finer.
  [[nodiscard]] Time sum(Time now, Time delay) { return add(now, delay, true); }
  /// The same for what is left of a delay, which tells nothing of the model's times.
  [[nodiscard]] Time resumed(Time now, Time left) { return add(now, left, false); }

  [[nodiscard]] Time difference(Time until, Time since) const { return snapped(until - since, std::abs(until)); }
  /// The tick that it is within rounding error of, if it came from times as large as `scale`; or else itself.
  [[nodiscard]] Time snapped(Time time, Time scale) const {
    const double scaled = time * ticks_;
    const double tick = abi::nearestWhole(scaled);
    const double range = scale * ticks_;
    return std::abs(scaled - tick) < range * 0x1p-48 && range < mostTicks ? tick / ticks_ : time;
  }

  /// Makes the ticks divide that time too.
  void expect(Time time) {
    if (ticks_ != 0) setTicks(abi::ticksWith(ticks_, time));
  }

 private:
  static constexpr double mostTicks = 0x1p46;
  static constexpr std::uint64_t spareBits = 7;

  static double cut(double ticks, std::uint64_t bias) {
    return std::bit_cast<double>((std::bit_cast<std::uint64_t>(ticks) + bias) & ~spareBits);
  }

  /// A whole tick must be the very double that its digits are read as. Between ticks a product will do, and is quicker.
  [[nodiscard]] Time timeAt(double ticks) const {
    if (abi::nearestWhole(ticks) != ticks) [[likely]]
      return ticks * tick_;
    return ticks / ticks_;
  }

  Time add(Time now, Time delay, bool learns) {
    const Time plain = now + delay;
    if (ticks_ == 0) return plain;
    const double scaled = delay * ticks_;
    const double steps = abi::nearestWhole(scaled);
    // Sums are rounded down, since rounding down twice comes to the same as once.
    if (binary_ && steps == scaled) {
      if (plain - delay <= now) [[likely]]
        return plain;
      return delay < mostTicks ? std::bit_cast<double>(std::bit_cast<std::uint64_t>(plain) - 1) : plain;
    }
    if (std::abs(scaled - steps) < scaled * 0x1p-50) {
      const double total = cut(now * ticks_, spareBits / 2 + 1) + steps;
      if (total >= mostTicks) [[unlikely]]
        return plain;
      // Only a sum that has passed a power of two has a bit too many.
      if ((std::bit_cast<std::uint64_t>(total) & spareBits) != 0) [[unlikely]]
        return timeAt(cut(total, 0));
      return timeAt(total);
    }
    if (delay == 0) return now;
    if (learns && isWorthLearning()) [[unlikely]]
      return learn(now, delay);
    return std::max(now, snapped(plain, plain));
  }

  /// Ever more seldom, where delays prove to be random.
  bool isWorthLearning() {
    ++misses_;
    return misses_ <= 32 || std::has_single_bit(misses_);
  }
  [[gnu::cold, gnu::leaf]] Time learn(Time now, Time delay);

  void setTicks(double ticks) {
    ticks_ = ticks;
    tick_ = ticks != 0 ? 1 / ticks : 0;
    binary_ = std::has_single_bit(static_cast<std::uint64_t>(ticks));
  }

  double ticks_ = 0;
  Time tick_ = 0;
  bool binary_ = false;  ///< Ticks are exact in binary, and so are their sums.
  std::uint64_t misses_ = 0;
};

}  // namespace qsc::runtime
