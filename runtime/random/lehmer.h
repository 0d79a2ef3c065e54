#pragma once

#include <cstdint>

namespace qsc::random {

/// GPSS/H's generator. There is one Lehmer sequence modulo 2³¹ - 1, and a stream is a position in it.
class HStream {
 public:
  /// Stream j starts at position 100,000 j unless RMULT says otherwise.
  /// A negative position gives 1 - u for each u of the positive one.
  explicit HStream(int64_t position);

  /// Moves on by one position and reads it. In (0, 1).
  double fraction();

 private:
  uint32_t state_;
  bool antithetic_;
};

}  // namespace qsc::random
