#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "runtime/abi/network.h"
#include "runtime/kernel/bin_sort.h"
#include "runtime/sequential/columns.h"

namespace qsc::runtime {

/// Requests at one place in the network, as a column for each thing that they carry.
class Requests {
 public:
  explicit Requests(std::int32_t columns) : columns_(columns) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] columns::Column column(std::int32_t index) const {
    return {cells_.get() + index * capacity_ + first_, size_};
  }
  [[nodiscard]] columns::Column times() const { return column(abi::TimeColumn); }

  /// No time is after `latest`. Blocks that take no time all see the same sum, so it is kept until rows come or go.
  /// Times change only before that.
  [[nodiscard]] std::pair<double, double> sumOfTimes(double latest) const {
    if (!sumOfTimes_) sumOfTimes_ = columns::sum(times(), latest);
    return *sumOfTimes_;
  }
  /// The rows must be in order.
  [[nodiscard]] std::size_t countBefore(double end) const {
    return std::ranges::lower_bound(times(), end) - times().begin();
  }

  /// New rows hold whatever was there.
  void resize(std::size_t size) {
    sumOfTimes_.reset();
    if (size == 0) first_ = capacity_ == 0 ? 0 : headroom;
    if (first_ + size > capacity_) grow(size);
    size_ = size;
  }

  /// Adds the other's rows from `first` on.
  void append(const Requests& other, std::size_t first = 0);
  /// Puts the other's rows first, if that needs no moving of these. Returns whether it did.
  bool prepend(const Requests& other);
  /// Adds the other's rows that are listed.
  void append(const Requests& other, std::span<const std::uint32_t> rows);
  /// Moves the rows whose times are not before `end` to `late`, and keeps no order among the rest.
  void setAsideFrom(double end, Requests& late);

  bool shuffled = false;  ///< The rows may be out of order, since some overtook others or they came by several ways.

 private:
  /// The few that were left over from the last window can then go before the many of this one.
  static constexpr std::size_t headroom = 128;

  void grow(std::size_t size);

  std::int32_t columns_;
  std::size_t first_ = 0;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::unique_ptr<double[]> cells_;
  mutable std::optional<std::pair<double, double>> sumOfTimes_;
};

/// Lists rows in order of their times.
class Sorter {
 public:
  /// The times are spread from about `earliest` to `latest`. The result holds until the next call.
  [[nodiscard]] std::span<const std::uint32_t> order(columns::Values times, double earliest, double latest);
  /// The same, for the times themselves.
  [[nodiscard]] columns::Values sorted(columns::Values times, double earliest, double latest);

 private:
  std::vector<std::uint32_t> rows_;
  std::vector<double> times_;
  BinSort sorter_;
};

}  // namespace qsc::runtime
