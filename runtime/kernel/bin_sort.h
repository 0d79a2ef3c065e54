#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace qsc::runtime {

/// A stable sort by time, in linear time where the times are spread evenly. A counting sort into bins that hold less
/// than one item on average leaves little for insertion to do.
class BinSort {
 public:
  /// Sorting by insertion may cost this many moves for each item before another method takes over.
  static constexpr std::size_t movesPerItem = 8;

  /// `backwards(visit)` visits as many items as `sorted` has room for, the last first. `earliest` and `latest` need
  /// only be near the bounds of their times.
  template <class Item, class Backwards, class TimeOf>
  void sort(const Backwards& backwards, const TimeOf& timeOf, double earliest, double latest, std::span<Item> sorted) {
    const std::size_t bins = (2 * sorted.size() / lanes + 1) * lanes;
    const auto last = static_cast<double>(bins - 1);
    double scale = last / (latest - earliest);
    if (!std::isfinite(scale)) scale = 0;
    if (ends_.size() < bins) {
      ends_.resize(bins);
      binOf_.resize(bins / 2);
    }

    std::uint32_t* const ends = ends_.data();
    std::uint32_t* binOf = binOf_.data();
    std::fill_n(ends, bins, 0);
    backwards([&](const Item& item) {
      const double position = (timeOf(item) - earliest) * scale;
      const double inRange = position > 0 ? position : 0;
      ++ends[*binOf++ = static_cast<std::int32_t>(inRange < last ? inRange : last)];
    });
    accumulate({ends, bins});
    binOf = binOf_.data();
    backwards([&](const Item& item) { sorted[--ends[*binOf++]] = item; });
    finish(sorted, timeOf);
  }

 private:
  static constexpr std::size_t lanes = 4;

  static void accumulate(std::span<std::uint32_t> counts) {
    using Counts [[gnu::vector_size(lanes * sizeof(std::uint32_t))]] = std::uint32_t;
    Counts total{};
    for (std::size_t index = 0; index < counts.size(); index += lanes) {
      Counts sums;
      std::memcpy(&sums, &counts[index], sizeof sums);
      sums += __builtin_shufflevector(Counts{}, sums, 3, 4, 5, 6);
      sums += __builtin_shufflevector(Counts{}, sums, 2, 3, 4, 5);
      const Counts ends = sums + total;
      total += __builtin_shufflevector(sums, sums, 3, 3, 3, 3);
      std::memcpy(&counts[index], &ends, sizeof ends);
    }
  }

  template <class Item, class TimeOf>
  static void finish(std::span<Item> items, const TimeOf& timeOf) {
    const auto earlier = [&](const Item& left, const Item& right) { return timeOf(left) < timeOf(right); };
    std::size_t moves = 0;
    for (std::size_t index = 1; index < items.size(); ++index) {
      if (!earlier(items[index], items[index - 1])) [[likely]]
        continue;
      const Item item = items[index];
      std::size_t place = index;
      for (; place > 0 && earlier(item, items[place - 1]); --place) items[place] = items[place - 1];
      items[place] = item;
      moves += index - place;
      if (moves > movesPerItem * items.size()) return std::stable_sort(items.begin(), items.end(), earlier);
    }
  }

  std::vector<std::uint32_t> ends_;
  std::vector<std::uint32_t> binOf_;
};

}  // namespace qsc::runtime
