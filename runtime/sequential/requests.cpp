#include "runtime/sequential/requests.h"

#include <algorithm>
#include <cmath>

#include <utility>

namespace qsc::runtime {

void Requests::grow(std::size_t size) {
  // An odd number of cache lines keeps the columns from competing for the same sets.
  const std::size_t capacity = headroom + (size + size / 4) / 16 * 16 + 24;
  auto cells = std::make_unique_for_overwrite<double[]>(capacity * columns_);
  for (std::int32_t index = 0; index < columns_; ++index)
    std::ranges::copy(column(index), cells.get() + index * capacity + headroom);
  cells_ = std::move(cells);
  capacity_ = capacity;
  first_ = headroom;
}

void Requests::append(const Requests& other, std::size_t first) {
  const std::size_t start = size_;
  resize(size_ + other.size_ - first);
  for (std::int32_t index = 0; index < columns_; ++index) {
    std::ranges::copy(other.column(index).subspan(first), column(index).data() + start);
  }
}

bool Requests::prepend(const Requests& other) {
  if (other.size_ > first_) return false;
  meanTime_.reset();
  first_ -= other.size_;
  size_ += other.size_;
  for (std::int32_t index = 0; index < columns_; ++index) std::ranges::copy(other.column(index), column(index).begin());
  return true;
}

void Requests::append(const Requests& other, std::span<const std::uint32_t> rows) {
  const std::size_t start = size_;
  resize(size_ + rows.size());
  for (std::int32_t index = 0; index < columns_; ++index) {
    const double* from = other.column(index).data();
    double* to = column(index).data() + start;
    for (const std::uint32_t row : rows) *to++ = from[row];
  }
}

void Requests::setAsideFrom(double end, Requests& late) {
  for (std::size_t row = 0; (row += columns::runBefore(times().subspan(row), end)) < size_; --size_) {
    late.resize(late.size_ + 1);
    for (std::int32_t index = 0; index < columns_; ++index) {
      late.column(index).back() = std::exchange(column(index)[row], column(index).back());
    }
  }
}

/// A counting sort into bins that hold less than one row on average leaves little for insertion to do.
std::span<const std::uint32_t> Sorter::order(columns::Values times) {
  rows_.resize(times.size());
  if (times.empty()) return rows_;
  double earliest = times[0];
  double latest = times[0];
  for (const double time : times) {
    earliest = std::min(earliest, time);
    latest = std::max(latest, time);
  }
  const std::size_t bins = 2 * times.size();
  double scale = static_cast<double>(bins) / (latest - earliest);
  if (!std::isfinite(scale)) scale = 0;
  const auto binOf = [&](double time) { return static_cast<std::int64_t>((time - earliest) * scale); };

  binStarts_.assign(bins + 1, 0);
  for (const double time : times) ++binStarts_[binOf(time)];
  std::uint32_t total = 0;
  for (std::uint32_t& start : binStarts_) total += std::exchange(start, total);
  for (std::uint32_t row = 0; row < times.size(); ++row) rows_[binStarts_[binOf(times[row])]++] = row;

  constexpr std::size_t movesPerRow = 8;
  const auto earlier = [&](std::uint32_t left, std::uint32_t right) { return times[left] < times[right]; };
  std::size_t moves = 0;
  for (std::size_t index = 1; index < rows_.size(); ++index) {
    for (std::size_t place = index; place > 0 && earlier(rows_[place], rows_[place - 1]); --place, ++moves) {
      std::swap(rows_[place], rows_[place - 1]);
    }
    if (moves > movesPerRow * rows_.size()) {
      std::stable_sort(rows_.begin(), rows_.end(), earlier);
      break;
    }
  }
  return rows_;
}

}  // namespace qsc::runtime
