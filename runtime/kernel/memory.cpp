#include "runtime/kernel/memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace qsc::runtime {

void* Pool::takeFresh() {
  constexpr std::size_t smallest = 1024;
  constexpr std::size_t hugePage = std::size_t{2} << 20U;
  if (slabs_.empty() || slabs_.back().used + cellSize_ > slabs_.back().size) {
    const std::size_t doubled = slabs_.empty() ? smallest : std::min(2 * slabs_.back().size, hugePage);
    const std::size_t size = std::max(doubled, std::bit_ceil(cellSize_));
    const bool huge = size >= hugePage;
    const std::size_t alignment = huge ? hugePage : std::has_single_bit(cellSize_) ? cellSize_ : alignof(double);
    budget_.charge(static_cast<double>(size));
    auto* bytes = static_cast<std::byte*>(std::aligned_alloc(alignment, size));
    if (bytes == nullptr) throw MemoryExhausted{};
    // A million cells are visited in random order, and with small pages each visit would miss the TLB.
    if (huge) madvise(bytes, size, MADV_HUGEPAGE);
    slabs_.push_back({std::unique_ptr<std::byte, Free>(bytes), size});
  }
  Slab& slab = slabs_.back();
  void* cell = std::memset(slab.bytes.get() + slab.used, 0, cellSize_);
  slab.used += cellSize_;
  return cell;
}

}  // namespace qsc::runtime
