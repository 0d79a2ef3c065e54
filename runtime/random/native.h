#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace qsc::random {

/// Which instructions fill a batch. The digits are the same with each.
enum class VectorWidth : uint8_t { Portable, Avx2, Avx512 };

/// Names a stream. Keys that differ in any way give independent streams.
struct StreamKey {
  uint64_t seed, replication, place, multiplier;
};

/// Eight SFC64 generators side by side, which fill batches of variates.
///
/// A batch's size is a multiple of `granule`; it may have any alignment. The values do not depend on how they are cut
/// into batches.
class NativeStream {
 public:
  static constexpr size_t lanes = 8;
  static constexpr size_t granule = 2 * lanes;

  struct State {
    std::array<uint64_t, lanes> a, b, c;
    uint64_t counter;  ///< The lanes step together, so they share it.
  };

  /// Costs nothing, and leaves a stream that must be assigned before it is used.
  NativeStream() = default;

  /// The processor must have the instructions that `width` names.
  NativeStream(StreamKey key, VectorWidth width);

  /// Odd multiples of 2^-53 in (0, 1): never 0 or 1.
  void fillUniform(std::span<double> values);

  /// Mean 1, and above 0.
  void fillExponential(std::span<double> values);

  /// Mean 0, standard deviation 1.
  void fillNormal(std::span<double> values);

 private:
  State state_;
  VectorWidth width_;
};

}  // namespace qsc::random
