#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

#include "runtime/kernel/in_hand.h"

namespace qsc::runtime {

/// Arrays whose lengths the compiler knows, laid out one after another: a Count for each block, an entity for each
/// fixed slot, and anything else once for each place that draws. Inlined code finds them at constant offsets.
template <class... Elements>
class FixedLayout {
 public:
  static constexpr std::size_t alignment = 64;

  static std::size_t size() { return (bytesOf<Elements>() + ...); }

  template <class T>
  static std::span<T> arrayIn(std::byte* start) {
    bool before = true;
    ((before = before && !std::is_same_v<T, Elements>, start += before ? bytesOf<Elements>() : 0), ...);
    return {reinterpret_cast<T*>(start), lengthOf<T>()};
  }

  static void construct(std::byte* start) {
    (std::ranges::uninitialized_default_construct(arrayIn<Elements>(start)), ...);
    std::ranges::fill(arrayIn<Count>(start), 0);
  }
  static void destroy(std::byte* start) { (std::ranges::destroy(arrayIn<Elements>(start)), ...); }

 private:
  template <class T>
  static std::size_t lengthOf() {
    if constexpr (std::is_same_v<T, Count>) {
      return traits().blocks + 1;
    } else if constexpr (requires { T::kind; }) {
      return traits().fixedSlots[static_cast<std::size_t>(T::kind)];
    } else {
      return traits().places;
    }
  }

  template <class T>
  static std::size_t bytesOf() {
    return (lengthOf<T>() * sizeof(T) + alignment - 1) / alignment * alignment;
  }
};

}  // namespace qsc::runtime
