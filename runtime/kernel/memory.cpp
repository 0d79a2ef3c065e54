#include "runtime/kernel/memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace qsc::runtime {

constexpr std::size_t hugePage = std::size_t{2} << 20U;

void Pool::rewind() {
  std::erase_if(slabs_, [](const Slab& slab) { return slab.size >= hugePage; });
  for (Slab& slab : slabs_) slab.used = 0;
  slabsInUse_ = 0;
  free_ = nullptr;
}

void Pool::beginSlab() {
  constexpr std::size_t smallest = 1024;
  const std::size_t doubled = slabsInUse_ == 0 ? smallest : std::min(2 * slabs_[slabsInUse_ - 1].size, hugePage);
  const std::size_t size = std::max(doubled, std::bit_ceil(cellSize_));
  budget_.charge(static_cast<double>(size));
  if (slabsInUse_ == slabs_.size()) {
    const bool huge = size >= hugePage;
    const std::size_t alignment = huge ? hugePage : std::has_single_bit(cellSize_) ? cellSize_ : alignof(double);
    auto* bytes = static_cast<std::byte*>(std::aligned_alloc(alignment, size));
    if (bytes == nullptr) throw MemoryExhausted{};
    // A million cells are visited in random order, and with small pages each visit would miss the TLB.
    if (huge) madvise(bytes, size, MADV_HUGEPAGE);
    slabs_.push_back({std::unique_ptr<std::byte, Free>(bytes), size});
  }
  ++slabsInUse_;
}

void* Pool::takeFresh() {
  if (slabsInUse_ == 0 || slabs_[slabsInUse_ - 1].used + cellSize_ > slabs_[slabsInUse_ - 1].size) beginSlab();
  Slab& slab = slabs_[slabsInUse_ - 1];
  void* cell = std::memset(slab.bytes.get() + slab.used, 0, cellSize_);
  slab.used += cellSize_;
  return cell;
}

}  // namespace qsc::runtime
