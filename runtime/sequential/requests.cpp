#include "runtime/sequential/requests.h"

#include <algorithm>
#include <functional>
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
  sumOfTimes_.reset();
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

columns::Values Sorter::sorted(columns::Values times, double earliest, double latest) {
  times_.resize(times.size());
  const auto backwards = [&](const auto& visit) { std::for_each(times.rbegin(), times.rend(), visit); };
  sorter_.sort(backwards, std::identity{}, earliest, latest, std::span(times_));
  return times_;
}

std::span<const std::uint32_t> Sorter::order(columns::Values times, double earliest, double latest) {
  rows_.resize(times.size());
  const auto backwards = [&](const auto& visit) {
    for (auto row = static_cast<std::uint32_t>(times.size()); row > 0; --row) visit(row - 1);
  };
  sorter_.sort(backwards, [times](std::uint32_t row) { return times[row]; }, earliest, latest, std::span(rows_));
  return rows_;
}

}  // namespace qsc::runtime
