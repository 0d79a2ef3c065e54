#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

inline constexpr double never = 1e300;

// Large arrays ask for huge pages.
template <class T>
T* allocateLarge(std::size_t count) {
  constexpr std::size_t hugePage = 2 << 20;
  const std::size_t bytes = (count * sizeof(T) + hugePage - 1) / hugePage * hugePage;
  void* p = std::aligned_alloc(hugePage, bytes);
  if (count * sizeof(T) > hugePage) madvise(p, bytes, MADV_HUGEPAGE);
  return static_cast<T*>(std::memset(p, 0, count * sizeof(T)));
}

// Calendar queue with append-only chunked days, each sorted once when it opens. Events landing in the open day go to
// a small heap. The day width is chosen from the known population and mean delay; a general list must adapt it.
class Calendar {
 public:
  struct Event {
    double time;
    std::uint64_t id;
    bool operator>(const Event& o) const { return time > o.time; }
  };
  explicit Calendar(long population)
      : perTime_(static_cast<double>(population) / std::clamp(static_cast<double>(population) / 32, 8.0, 1024.0)),
        mask_(std::bit_ceil(std::uint64_t(perTime_ * 6) + 1) - 1),
        days_(mask_ + 1),
        pool_(allocateLarge<Event>((population / chunkSize + mask_ + 3) * chunkSize)),
        link_(population / chunkSize + mask_ + 3) {}
  ~Calendar() { std::free(pool_); }

  [[gnu::always_inline]] void push(Event ev) {
    const std::int64_t day = std::int64_t(ev.time * perTime_);
    if (day == today_) [[unlikely]]
      return late_.push(ev);
    std::uint32_t& end = days_[day & mask_];
    if (end % chunkSize == 0) [[unlikely]] {
      const std::uint32_t chunk = free_ ? std::exchange(free_, link_[free_] / chunkSize) : fresh_++;
      link_[chunk] = end;
      end = chunk * chunkSize;
    }
    pool_[end++] = ev;
    __builtin_prefetch(pool_ + end, 1);
  }
  // An entity that is probably due soon, for prefetching.
  [[gnu::always_inline]] std::uint64_t upcoming() const { return sorted_[next_ + lookAhead].id; }
  [[gnu::always_inline]] Event pop() {
    while (next_ == size_ && late_.empty()) [[unlikely]]
      openDay();
    if (!late_.empty() && late_.top().time < sorted_[next_].time) [[unlikely]] {
      const Event ev = late_.top();
      late_.pop();
      return ev;
    }
    return sorted_[next_++];
  }

 private:
  static constexpr std::uint32_t chunkSize = 32, lookAhead = 12;
  [[gnu::noinline]] void openDay() {
    const std::int64_t day = today_ + 1;
    std::size_t count = 0;
    for (std::uint32_t end = std::exchange(days_[day & mask_], 0); end;) {
      const std::uint32_t chunk = (end - 1) / chunkSize, used = end - chunk * chunkSize;
      if (scratch_.size() < count + chunkSize) scratch_.resize(2 * (count + chunkSize));
      std::memcpy(&scratch_[count], pool_ + std::size_t{chunk} * chunkSize, chunkSize * sizeof(Event));
      count += used;
      end = std::exchange(link_[chunk], free_ * chunkSize);
      free_ = chunk;
    }
    const std::uint32_t bins = 2 * count + 1;  // counting sort into fine bins, then an insertion pass
    start_.assign(bins + 1, 0);
    bin_.resize(scratch_.size());
    sorted_.resize(scratch_.size() + 1 + lookAhead);
    std::size_t size = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Event ev = scratch_[i];
      const double offset = ev.time * perTime_ - static_cast<double>(day);
      if (offset >= 1 && std::int64_t(ev.time * perTime_) != day) [[unlikely]] {
        push(ev);
        continue;
      }  // a later year
      scratch_[size] = ev;
      ++start_[bin_[size++] = int(offset * bins)];
    }
    std::uint32_t sum = 0;
    for (std::uint32_t& s : start_) sum += std::exchange(s, sum);
    for (std::size_t i = 0; i < size; ++i) sorted_[start_[bin_[i]]++] = scratch_[i];
    for (std::size_t i = 1; i < size; ++i)
      for (std::size_t j = i; j && sorted_[j - 1] > sorted_[j]; --j) std::swap(sorted_[j - 1], sorted_[j]);
    sorted_[size].time = never;
    today_ = day, size_ = size, next_ = 0;
  }
  double perTime_;
  std::uint64_t mask_;
  std::vector<std::uint32_t> days_;  // one past each day's last event in pool_; 0 = empty
  Event* pool_;
  std::vector<std::uint32_t> link_, start_, bin_;
  std::vector<Event> scratch_, sorted_;
  std::priority_queue<Event, std::vector<Event>, std::greater<>> late_;
  std::uint32_t free_ = 0, fresh_ = 1;
  std::int64_t today_ = -1;
  std::size_t next_ = 0, size_ = 0;
};
